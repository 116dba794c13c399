package access

import (
	"context"

	"github.com/godbus/dbus/v5"
)

// interruptOrca asks Orca to stop speaking, through the service that it has on
// the session bus from release 49. The service was renamed twice; a call to one
// that is not there fails at once, and starts no program.
func interruptOrca(ctx context.Context, session *dbus.Conn) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	const (
		command    = "InterruptSpeech"
		execute    = "org.gnome.Orca.Module.ExecuteCommand"
		notifyUser = false
	)
	for _, service := range []struct {
		name   string
		path   dbus.ObjectPath
		method string
		args   []any
	}{
		{"org.gnome.Orca1.Service", "/org/gnome/Orca1/Service/SpeechManager", "org.gnome.Orca1.SpeechManager." + command, []any{notifyUser}},
		{"org.gnome.Orca.Service", "/org/gnome/Orca/Service/SpeechManager", execute, []any{command, notifyUser}},
		{"org.gnome.Orca.Service", "/org/gnome/Orca/Service/SpeechAndVerbosityManager", execute, []any{command, notifyUser}},
	} {
		orca := session.Object(service.name, service.path)
		if orca.CallWithContext(ctx, service.method, dbus.FlagNoAutoStart, service.args...).Err == nil {
			return
		}
	}
}
