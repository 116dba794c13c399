package shell

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"minemill/game/geom"
	"minemill/game/platform/access"
	"minemill/game/platform/sound"
	"minemill/game/play/job"
	"minemill/game/settings"
	"minemill/game/ui"
	"minemill/i18n"
)

// settingsScreen is where the player sets Minemill up. It opens at what a newcomer
// needs, with a tab for each game and one for the rest.
type settingsScreen struct {
	app       *App
	env       *Env
	gameCards []func() *ui.Widget
	tab       int // 0 for the first, then the games, then the rest
}

// ShowSettings opens the Settings screen.
func (a *App) ShowSettings() {
	s := &settingsScreen{app: a, env: &a.env}
	for _, game := range a.options.Games {
		s.gameCards = append(s.gameCards, game.SettingsCard())
	}
	a.Go(s)
	// System comes first, and is what no language in the list means.
	chosen := 1 + slices.Index(i18n.Languages(), i18n.Language(a.Settings().Language))
	a.Focus("language/" + strconv.Itoa(chosen))
}

// Title names the screen.
func (s *settingsScreen) Title() string { return s.env.T("common.settings") }

// Commands returns none: every setting is a control.
func (s *settingsScreen) Commands() []ui.Command { return nil }

// Header returns the top of the screen.
func (s *settingsScreen) Header() *ui.Widget { return s.env.Header(s.Title(), nil) }

// View puts a tab's cards in two columns where there is room.
func (s *settingsScreen) View(room geom.Size) *ui.Widget {
	const gap, narrowest, widest, alone = 14, 400, 490, 620
	var first, second *ui.Widget
	switch {
	case s.tab == 0:
		first, second = ui.Column(gap, s.language(), s.hearing().Grow()), s.display()
	case s.tab <= len(s.gameCards):
		first = s.gameCards[s.tab-1]()
	default:
		first, second = s.playing(), s.records()
	}
	body := ui.Column(gap, first, second).MaxWidth(alone)
	if second != nil && room.W >= 2*narrowest+gap {
		width := min(widest, (room.W-gap)/2)
		body = ui.Even(gap, first.Width(width), second.Width(width)).MaxWidth(2*width + gap)
	}
	return ui.Column(gap, s.tabs().MaxWidth(alone), body)
}

func (s *settingsScreen) tabs() *ui.Widget {
	tabs := []ui.Option[int]{Option(0, s.env.T("settings.general"))}
	for _, game := range s.app.options.Games {
		tabs = append(tabs, Option(len(tabs), game.Name()))
	}
	tabs = append(tabs, Option(len(tabs), s.env.T("settings.advanced")))
	return ui.Choice("tab", s.Title(), s.tab, func(tab int) { s.tab = tab }, tabs...)
}

// SettingsCard returns a section of the Settings screen.
func SettingsCard(title string, rows ...*ui.Widget) *ui.Widget {
	return ui.Column(10, append([]*ui.Widget{ui.Heading(title)}, rows...)...).Card().Pad(16, 14)
}

// noted puts a note under a control, which a screen reader says with it.
func noted(shown, control *ui.Widget, note string) *ui.Widget {
	control.Describe(note)
	return ui.Column(4, shown, ui.Note(note).Decoration())
}

func (s *settingsScreen) toggle(id, label string, field func(*settings.Settings) *bool) *ui.Widget {
	now := s.env.Settings()
	return ui.Switch(id, s.env.T(label), *field(&now), func(on bool) {
		s.env.Change(func(chosen *settings.Settings) { *field(chosen) = on })
	})
}

// Option returns one of the options of a choice.
func Option[T comparable](value T, label string) ui.Option[T] {
	return ui.Option[T]{Value: value, Label: label}
}

func (s *settingsScreen) language() *ui.Widget {
	e := s.env
	languages := []ui.Option[string]{Option("", e.T("settings.system"))}
	for _, l := range i18n.Languages() {
		languages = append(languages, Option(string(l), l.Name()))
	}
	title := e.T("settings.language")
	return SettingsCard(title, ui.Choice("language", title, e.Settings().Language, s.app.SetLanguage, languages...))
}

func (s *settingsScreen) display() *ui.Widget {
	e, now := s.env, s.env.Settings()
	theme := func(value settings.Theme, label string, looks ...ui.Look) ui.Option[settings.Theme] {
		return ui.Option[settings.Theme]{Value: value, Label: e.T(label), Preview: ui.LookPreview(looks...)}
	}
	// Steps, not a slider: a slider would move from under the pointer.
	var sizes []ui.Option[int]
	for size := settings.MinInterfaceSize; size <= settings.MaxInterfaceSize; size += 25 {
		sizes = append(sizes, Option(size, e.Text.Percent(float64(size)/100, 0)))
	}
	return SettingsCard(e.T("settings.display"),
		ui.Choice("theme", e.T("settings.theme"), now.Theme,
			func(theme settings.Theme) { e.Change(func(s *settings.Settings) { s.Theme = theme }) },
			theme(settings.SystemTheme, "settings.system", ui.Light, ui.Dark),
			theme(settings.LightTheme, "settings.light", ui.Light),
			theme(settings.DarkTheme, "settings.dark", ui.Dark),
			theme(settings.HighContrastTheme, "settings.highContrast", ui.HighContrast)).Captioned(""),
		ui.Choice("size", e.T("settings.interfaceSize"), now.InterfaceSize,
			func(size int) { e.Change(func(s *settings.Settings) { s.InterfaceSize = size }) }, sizes...).Captioned(""),
		ui.Column(0,
			s.toggle("fullScreen", "settings.fullScreen", func(s *settings.Settings) *bool { return &s.FullScreen }),
			s.toggle("reducedMotion", "settings.reducedMotion", func(s *settings.Settings) *bool { return &s.ReducedMotion })),
	)
}

func (s *settingsScreen) hearing() *ui.Widget {
	speak := s.toggle("speakAloud", "settings.speakAloud", func(s *settings.Settings) *bool { return &s.SpeakAloud })
	return SettingsCard(s.env.T("settings.hearing"), ui.Column(0,
		s.toggle("sound", "settings.sound", func(s *settings.Settings) *bool { return &s.Sound }),
		s.volume().Pad(4, 4),
		noted(speak, speak, s.env.T("settings.speakAloudNote")),
	))
}

// volume returns a slider that is heard as it moves, so moving it also switches the sound on.
func (s *settingsScreen) volume() *ui.Widget {
	e := s.env
	now := float64(e.Settings().Volume)
	percent := e.Text.Percent(now/settings.MaxVolume, 0)
	scale := access.Range{Max: settings.MaxVolume, Step: 10, Value: now, Text: percent}
	return ui.Slider("volume", e.T("settings.volume"), scale, func(volume float64) {
		e.Change(func(s *settings.Settings) { s.Volume, s.Sound = int(volume), true })
		e.Play(sound.Star)
	}).Captioned(percent)
}

func (s *settingsScreen) playing() *ui.Widget {
	e, now := s.env, s.env.Settings()
	hold := ui.Choice("hold", e.T("settings.holdToFlag"), now.HoldToFlag,
		func(hold settings.HoldToFlag) { e.Change(func(s *settings.Settings) { s.HoldToFlag = hold }) },
		Option(settings.HoldAuto, e.T("settings.automatic")),
		Option(settings.HoldOn, e.T("settings.on")),
		Option(settings.HoldOff, e.T("settings.off")))
	length := e.WithUnit(e.Text.Decimal(float64(now.LongPressMs)/1000, 2))
	longPress := ui.Slider("longPress", e.T("settings.longPress"),
		access.Range{Min: settings.MinLongPressMs, Max: settings.MaxLongPressMs, Step: 50, Value: float64(now.LongPressMs), Text: length},
		func(ms float64) { e.Change(func(s *settings.Settings) { s.LongPressMs = int(ms) }) })
	return SettingsCard(e.T("settings.playing"),
		noted(hold.Captioned(""), hold, e.T("settings.holdNote")),
		longPress.Captioned(length),
		s.toggle("rumble", "pad.rumble", func(s *settings.Settings) *bool { return &s.Rumble }),
		s.toggle("askToDiscard", "settings.askToDiscard", func(s *settings.Settings) *bool { return &s.AskToDiscard }),
	)
}

func (s *settingsScreen) records() *ui.Widget {
	e := s.env
	export := ui.Button("export", e.T("settings.export"), s.app.exportRecords).Describe(e.T("settings.recordsNote"))
	importing := ui.Button("import", e.T("records.import"), s.app.importRecords)
	return SettingsCard(e.T("common.records"),
		ui.Note(e.T("settings.recordsNote")).Decoration(),
		ui.Tiles(ui.Gap, export, importing, ui.Button("erase", e.T("settings.erase"), s.erase).Destructive()),
	)
}

func (s *settingsScreen) erase() {
	e := s.env
	e.ConfirmErase(e.T("settings.eraseTitle"), e.T("settings.eraseText"), e.T("common.cancel"), e.T("settings.erase"), func() {
		for _, game := range s.app.options.Games {
			if keeper, ok := game.(NameKeeper); ok {
				keeper.ForgetNames()
			}
		}
		s.app.options.Store.Erase()
		dirs := s.app.options.Dirs
		remove := func(context.Context) (struct{}, error) {
			return struct{}{}, errors.Join(removeTraces(dirs.State), removeTraces(dirs.Config))
		}
		job.RunToEnd(e.Jobs, remove, func(_ struct{}, err error) {
			if err != nil {
				e.Alert(e.T("settings.notAllErased"), Cause(e, err))
				return
			}
			e.Notify(ui.Good, e.T("settings.erased"))
		})
	})
}

// traceName matches the files beside the records that may hold a player's name:
// the list of recent files, the logs, and damaged settings that were set aside.
var traceName = regexp.MustCompile(`^recent-files\.json|\.log(\.old)?$|^settings.*\.damaged-`)

func removeTraces(dir string) error {
	files, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, file := range files {
		if traceName.MatchString(file.Name()) {
			err = errors.Join(err, os.Remove(filepath.Join(dir, file.Name())))
		}
	}
	return err
}
