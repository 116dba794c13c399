//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Packing works within each half of a register. This puts the results in order.
DATA order<>+0(SB)/8, $0x0000000400000000
DATA order<>+8(SB)/8, $0x0000000500000001
DATA order<>+16(SB)/8, $0x0000000600000002
DATA order<>+24(SB)/8, $0x0000000700000003
GLOBL order<>(SB), RODATA|NOPTR, $32

// ADD adds sixteen weights of the row at AX to sum.
#define ADD(at, sum) \
	VPMOVSXBW at(AX), Y8; \
	VPADDW    Y8, sum, sum

// KEEP clips two registers of 16-bit sums, and stores them as bytes.
#define KEEP(low, high, at) \
	VPACKSSWB high, low, low; \
	VPMAXSB   Y15, low, low;  \
	VPERMQ    $0xd8, low, low; \
	VMOVDQU   low, at(R8)(CX*1)

// DOT adds the four inputs in Y8, times eight quads at SI, to sum.
#define DOT(at, sum) \
	VPMADDUBSW at(SI), Y8, Y9; \
	VPMADDWD   Y14, Y9, Y9;    \
	VPADDD     Y9, sum, sum

// NARROW takes the bytes at R8 through a layer, and leaves its outputs there.
#define NARROW(weights, bias, inputs, loop) \
	LEAQ         weights(DX), SI;      \
	VMOVDQU      (bias+0)(DX), Y0;     \
	VMOVDQU      (bias+32)(DX), Y1;    \
	VMOVDQU      (bias+64)(DX), Y2;    \
	VMOVDQU      (bias+96)(DX), Y3;    \
	XORL         CX, CX;               \
loop:                                  \
	VPBROADCASTD (R8)(CX*1), Y8;       \
	DOT(0, Y0);                        \
	DOT(32, Y1);                       \
	DOT(64, Y2);                       \
	DOT(96, Y3);                       \
	ADDQ         $128, SI;             \
	ADDL         $4, CX;               \
	CMPL         CX, $inputs;          \
	JB           loop;                 \
	VPSRAD       $const_oneBits, Y0, Y0; \
	VPSRAD       $const_oneBits, Y1, Y1; \
	VPSRAD       $const_oneBits, Y2, Y2; \
	VPSRAD       $const_oneBits, Y3, Y3; \
	VPACKSSDW    Y1, Y0, Y0;           \
	VPACKSSDW    Y3, Y2, Y2;           \
	VPACKSSWB    Y2, Y0, Y0;           \
	VPMAXSB      Y15, Y0, Y0;          \
	VPERMD       Y0, Y13, Y0;          \
	VMOVDQU      Y0, (R8)

// func forwardVector(first *[Rows][Wide]int8, rows []uint16, h *Head, out *[Outputs]int32)
TEXT ·forwardVector(SB), NOSPLIT, $544-48
	MOVQ     first+0(FP), SI
	MOVQ     rows_base+8(FP), BX
	MOVQ     rows_len+16(FP), R9
	MOVQ     h+32(FP), DX
	LEAQ     31(SP), R8
	ANDQ     $-32, R8
	VPXOR    Y15, Y15, Y15
	VPCMPEQW Y14, Y14, Y14
	VPSRLW   $15, Y14, Y14
	VMOVDQU  order<>(SB), Y13

	// The first layer, 128 sums at a time.
	XORL CX, CX

block:
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	VPXOR Y4, Y4, Y4
	VPXOR Y5, Y5, Y5
	VPXOR Y6, Y6, Y6
	VPXOR Y7, Y7, Y7
	XORL  DI, DI

row:
	MOVWLZX (BX)(DI*2), AX
	IMULL   $const_Wide, AX
	ADDQ    SI, AX
	ADD(0, Y0)
	ADD(16, Y1)
	ADD(32, Y2)
	ADD(48, Y3)
	ADD(64, Y4)
	ADD(80, Y5)
	ADD(96, Y6)
	ADD(112, Y7)
	INCL    DI
	CMPL    DI, R9
	JB      row
	KEEP(Y0, Y1, 0)
	KEEP(Y2, Y3, 32)
	KEEP(Y4, Y5, 64)
	KEEP(Y6, Y7, 96)
	ADDQ    $128, SI
	ADDL    $128, CX
	CMPL    CX, $const_Wide
	JB      block

	NARROW(Head_Second, Head_SecondBias, const_Wide, second)
	NARROW(Head_Third, Head_ThirdBias, const_Narrow, third)

	LEAQ    Head_Last(DX), SI
	VMOVDQU Head_LastBias(DX), Y0
	XORL    CX, CX

last:
	VPBROADCASTD (R8)(CX*1), Y8
	DOT(0, Y0)
	ADDQ         $32, SI
	ADDL         $4, CX
	CMPL         CX, $const_Narrow
	JB           last
	MOVQ         out+40(FP), AX
	VMOVDQU      Y0, (AX)
	VZEROUPPER
	RET
