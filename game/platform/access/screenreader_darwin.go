package access

import (
	"context"

	"github.com/ebitengine/purego"
	"github.com/ebitengine/purego/objc"
)

// The values of AppKit's constants for announcements.
const (
	announcementRequested = "AXAnnouncementRequested" // NSAccessibilityAnnouncementRequestedNotification
	announcementKey       = "AXAnnouncementKey"       // NSAccessibilityAnnouncementKey
	priorityKey           = "AXPriorityKey"           // NSAccessibilityPriorityKey
	priorityMedium        = 50
	priorityHigh          = 90
)

// voiceOver is the announcer on macOS.
type voiceOver struct {
	onMainThread func(func())
	post         func(element, notification, userInfo objc.ID)
}

func (b *Bridge) serveScreenReader(ctx context.Context, options Options) {
	if options.OnMainThread == nil {
		return
	}
	appKit, err := purego.Dlopen("/System/Library/Frameworks/AppKit.framework/AppKit", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	post, err := purego.Dlsym(appKit, "NSAccessibilityPostNotificationWithUserInfo")
	if err != nil {
		return
	}
	v := &voiceOver{onMainThread: options.OnMainThread}
	purego.RegisterFunc(&v.post, post)
	b.serveAnnouncer(ctx, v)
}

func (v *voiceOver) readerRunning() bool {
	workspace := class("NSWorkspace").Send(objc.RegisterName("sharedWorkspace"))
	return objc.Send[bool](workspace, objc.RegisterName("isVoiceOverEnabled"))
}

func (v *voiceOver) announce(text string, interrupt bool) {
	priority := priorityMedium
	if interrupt {
		priority = priorityHigh
	}
	v.onMainThread(func() {
		pool := class("NSAutoreleasePool").Send(objc.RegisterName("new"))
		defer pool.Send(objc.RegisterName("drain"))

		set := objc.RegisterName("setObject:forKey:")
		info := class("NSMutableDictionary").Send(objc.RegisterName("dictionary"))
		info.Send(set, nsString(text), nsString(announcementKey))
		info.Send(set, class("NSNumber").Send(objc.RegisterName("numberWithInteger:"), priority), nsString(priorityKey))

		element := class("NSApplication").Send(objc.RegisterName("sharedApplication"))
		if window := element.Send(objc.RegisterName("mainWindow")); window != 0 {
			element = window
		}
		v.post(element, nsString(announcementRequested), info)
	})
}

func class(name string) objc.ID { return objc.ID(objc.GetClass(name)) }

func nsString(s string) objc.ID {
	return class("NSString").Send(objc.RegisterName("stringWithUTF8String:"), s)
}
