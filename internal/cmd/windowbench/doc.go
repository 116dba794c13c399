// Windowbench measures the real window beside an empty Ebitengine window, on a
// display of its own: how soon the first frame comes, what an idle board costs,
// whether fast clicks land, and whether the wins in the replays are won again
// when played at their own pace. It needs Linux, Xvfb, Openbox and xdotool.
//
// Usage:
//
//	windowbench [-only start|idle|clicks|pace] PROGRAM [REPLAY...]
package main
