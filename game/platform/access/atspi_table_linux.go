package access

import "github.com/godbus/dbus/v5"

// indexAt returns the cell in a row and column of a table, or -1.
func (t target) indexAt(row, column int32) int32 {
	if t.role != roleTable || row < 0 || column < 0 || int(row) >= t.grid.Rows || int(column) >= t.grid.Columns {
		return -1
	}
	return row*int32(t.grid.Columns) + column
}

// placeOf returns the row and column of a cell of a table, or -1 for both.
func (t target) placeOf(index int32) (row, column int32) {
	if t.role != roleTable || !t.grid.holds(int(index)) {
		return -1, -1
	}
	return index / int32(t.grid.Columns), index % int32(t.grid.Columns)
}

// tableMethods describes a table with no headers, spans or selection.
func (a *application) tableMethods() methods {
	noText := method1(a, func(target, int32) string { return "" })
	noHeader := method1(a, func(target, int32) reference { return a.reference(nullPath) })
	noSpan := method2(a, func(target, int32, int32) int32 { return 1 })
	noneSelected := method0(a, func(target) []int32 { return nil })
	notSelected := method1(a, func(target, int32) bool { return false })
	return methods{
		"GetIndexAt": method2(a, target.indexAt),
		"GetAccessibleAt": method2(a, func(t target, row, column int32) reference {
			return a.reference(t.childPath(int(t.indexAt(row, column))))
		}),
		"GetRowAtIndex": method1(a, func(t target, i int32) int32 {
			row, _ := t.placeOf(i)
			return row
		}),
		"GetColumnAtIndex": method1(a, func(t target, i int32) int32 {
			_, column := t.placeOf(i)
			return column
		}),
		"GetRowColumnExtentsAtIndex": func(call dbus.Message, i int32) (ok bool, row, column, rows, columns int32, selected bool, err *dbus.Error) {
			t, err := a.target(call)
			if err != nil {
				return false, 0, 0, 0, 0, false, err
			}
			row, column = t.placeOf(i)
			return row >= 0, row, column, 1, 1, false, nil
		},
		"GetRowDescription":    noText,
		"GetColumnDescription": noText,
		"GetRowHeader":         noHeader,
		"GetColumnHeader":      noHeader,
		"GetRowExtentAt":       noSpan,
		"GetColumnExtentAt":    noSpan,
		"GetSelectedRows":      noneSelected,
		"GetSelectedColumns":   noneSelected,
		"IsRowSelected":        notSelected,
		"IsColumnSelected":     notSelected,
		"IsSelected":           method2(a, func(target, int32, int32) bool { return false }),
	}
}
