//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define ROW(x, left, right) \
	VBROADCASTSS x, Y10;        \
	VFMADD231PS  Y8, Y10, left; \
	VFMADD231PS  Y9, Y10, right

#define STORE(left, right) \
	VADDPS  (DI), left, left;     \
	VADDPS  32(DI), right, right; \
	VMOVUPS left, (DI);           \
	VMOVUPS right, 32(DI);        \
	LEAQ    (DI)(R10*4), DI

// func multiplyVector(c, a, b *float32, down, across, columns, depth int)
TEXT ·multiplyVector(SB), NOSPLIT, $0-56
	MOVQ   c+0(FP), DI
	MOVQ   a+8(FP), AX
	MOVQ   b+16(FP), BX
	MOVQ   down+24(FP), R8
	MOVQ   across+32(FP), R9
	MOVQ   columns+40(FP), R10
	MOVQ   depth+48(FP), CX
	LEAQ   (R8)(R8*2), R11
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3
	VXORPS Y4, Y4, Y4
	VXORPS Y5, Y5, Y5
	VXORPS Y6, Y6, Y6
	VXORPS Y7, Y7, Y7

loop:
	VMOVUPS (BX), Y8
	VMOVUPS 32(BX), Y9
	ROW((AX), Y0, Y1)
	ROW((AX)(R8*4), Y2, Y3)
	ROW((AX)(R8*8), Y4, Y5)
	ROW((AX)(R11*4), Y6, Y7)
	LEAQ    (AX)(R9*4), AX
	LEAQ    (BX)(R10*4), BX
	DECQ    CX
	JNZ     loop
	STORE(Y0, Y1)
	STORE(Y2, Y3)
	STORE(Y4, Y5)
	STORE(Y6, Y7)
	VZEROUPPER
	RET

// func addVector(dst, src []float32)
TEXT ·addVector(SB), NOSPLIT, $0-48
	MOVQ dst_base+0(FP), DI
	MOVQ src_base+24(FP), SI
	MOVQ src_len+32(FP), CX

loop:
	VMOVUPS (SI), Y0
	VMOVUPS 32(SI), Y1
	VADDPS  (DI), Y0, Y0
	VADDPS  32(DI), Y1, Y1
	VMOVUPS Y0, (DI)
	VMOVUPS Y1, 32(DI)
	ADDQ    $64, SI
	ADDQ    $64, DI
	SUBQ    $16, CX
	JG      loop
	VZEROUPPER
	RET

// func clipVector(x []float32, limit float32)
TEXT ·clipVector(SB), NOSPLIT, $0-28
	MOVQ         x_base+0(FP), DI
	MOVQ         x_len+8(FP), CX
	VBROADCASTSS limit+24(FP), Y2
	VXORPS       Y1, Y1, Y1

loop:
	VMAXPS  (DI), Y1, Y0
	VMINPS  Y2, Y0, Y0
	VMOVUPS Y0, (DI)
	ADDQ    $32, DI
	SUBQ    $8, CX
	JG      loop
	VZEROUPPER
	RET

// func gateVector(gradients, x []float32, limit float32)
TEXT ·gateVector(SB), NOSPLIT, $0-52
	MOVQ         gradients_base+0(FP), DI
	MOVQ         x_base+24(FP), SI
	MOVQ         x_len+32(FP), CX
	VBROADCASTSS limit+48(FP), Y2
	VXORPS       Y1, Y1, Y1

loop:
	VCMPPS  $1, (SI), Y1, Y3  // 0 < x
	VCMPPS  $14, (SI), Y2, Y4 // limit > x
	VANDPS  Y3, Y4, Y0
	VANDPS  (DI), Y0, Y0
	VMOVUPS Y0, (DI)
	ADDQ    $32, SI
	ADDQ    $32, DI
	SUBQ    $8, CX
	JG      loop
	VZEROUPPER
	RET

// func adamVector(weights, gradients, means, squares *float32, n int, s *adamStep)
TEXT ·adamVector(SB), NOSPLIT, $0-48
	MOVQ         weights+0(FP), DI
	MOVQ         gradients+8(FP), SI
	MOVQ         means+16(FP), R8
	MOVQ         squares+24(FP), R9
	MOVQ         n+32(FP), CX
	MOVQ         s+40(FP), DX
	VBROADCASTSS adamStep_keepMean(DX), Y5
	VBROADCASTSS adamStep_takeMean(DX), Y6
	VBROADCASTSS adamStep_keepSquare(DX), Y7
	VBROADCASTSS adamStep_takeSquare(DX), Y8
	VBROADCASTSS adamStep_rate(DX), Y9
	VBROADCASTSS adamStep_floor(DX), Y10
	VBROADCASTSS adamStep_shrink(DX), Y11
	VBROADCASTSS adamStep_limit(DX), Y12
	VXORPS       Y14, Y14, Y14
	VSUBPS       Y12, Y14, Y13
	XORL         AX, AX

loop:
	VMOVUPS      (SI)(AX*4), Y0
	VFMADD231PS  Y10, Y10, Y0
	VMOVUPS      Y14, (SI)(AX*4)
	VMULPS       (R8)(AX*4), Y5, Y1
	VFMADD231PS  Y0, Y6, Y1
	VMOVUPS      Y1, (R8)(AX*4)
	VMULPS       Y0, Y0, Y0
	VMULPS       (R9)(AX*4), Y7, Y2
	VFMADD231PS  Y0, Y8, Y2
	VMOVUPS      Y2, (R9)(AX*4)
	VSQRTPS      Y2, Y2
	VADDPS       Y10, Y2, Y2
	VDIVPS       Y2, Y1, Y1
	VMULPS       (DI)(AX*4), Y11, Y0
	VFNMADD231PS Y1, Y9, Y0
	VMAXPS       Y13, Y0, Y0
	VMINPS       Y12, Y0, Y0
	VMOVUPS      Y0, (DI)(AX*4)
	ADDQ         $8, AX
	CMPQ         AX, CX
	JB           loop
	VZEROUPPER
	RET

// EACH_ROW does something with the nine registers that point to the picked rows.
#define EACH_ROW(do) \
	do(0, AX); do(2, BX); do(4, DX); do(6, R8); do(8, R9); do(10, R10); do(12, R11); do(14, R12); do(16, R13)

#define FIND(at, row) \
	MOVWLZX at(SI), row; \
	IMULQ   CX, row;     \
	LEAQ    (DI)(row*4), row

#define SUM(at, row) VADDPS (row)(SI*4), Y0, Y0

#define ADD_TO(at, row) \
	VADDPS  (row)(SI*4), Y0, Y1; \
	VMOVUPS Y1, (row)(SI*4)

// func sumRowsVector(sum, table *float32, rows *picks, width int)
TEXT ·sumRowsVector(SB), NOSPLIT, $0-32
	MOVQ table+8(FP), DI
	MOVQ rows+16(FP), SI
	MOVQ width+24(FP), CX
	EACH_ROW(FIND)
	MOVQ sum+0(FP), DI
	XORL SI, SI

loop:
	VXORPS  Y0, Y0, Y0
	EACH_ROW(SUM)
	VMOVUPS Y0, (DI)(SI*4)
	ADDQ    $8, SI
	CMPQ    SI, CX
	JB      loop
	VZEROUPPER
	RET

// func addToRowsVector(x, table *float32, rows *picks, width int)
TEXT ·addToRowsVector(SB), NOSPLIT, $0-32
	MOVQ table+8(FP), DI
	MOVQ rows+16(FP), SI
	MOVQ width+24(FP), CX
	EACH_ROW(FIND)
	MOVQ x+0(FP), DI
	XORL SI, SI

loop:
	VMOVUPS (DI)(SI*4), Y0
	EACH_ROW(ADD_TO)
	ADDQ    $8, SI
	CMPQ    SI, CX
	JB      loop
	VZEROUPPER
	RET
