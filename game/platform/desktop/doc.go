// Package desktop is what the system around the window offers: the clipboard,
// message boxes, and the knowledge of how the program was started. It needs no
// window, so it still works when there can be none.
package desktop
