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
	"minemill/game/play/job"
	"minemill/game/settings"
	"minemill/game/ui"
	"minemill/i18n"
)

// settingsScreen is where the player sets Minemill up.
type settingsScreen struct {
	app       *App
	env       *Env
	gameCards []func() *ui.Widget
}

// ShowSettings opens the Settings screen.
func (a *App) ShowSettings() {
	s := &settingsScreen{app: a, env: &a.env}
	// The first game's card is the tallest, and comes last, to share a column with the short one on records.
	for _, game := range slices.Backward(a.options.Games) {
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

// View puts the cards in as many columns as there is room for. With three, the
// usual window shows them all.
func (s *settingsScreen) View(room geom.Size) *ui.Widget {
	const gap, narrowest, widest = 12, 350, 520
	cards := []*ui.Widget{s.display(), s.hearing(), s.playing()}
	for _, view := range s.gameCards {
		cards = append(cards, view())
	}
	cards = append(cards, s.records())
	count := min(max(1, int(room.W+gap)/(narrowest+gap)), 3)
	width := min(widest, (room.W+gap)/float64(count)-gap)
	var columns []*ui.Widget
	for some := range slices.Chunk(cards, (len(cards)+count-1)/count) {
		columns = append(columns, ui.Column(gap, some...).Width(width))
	}
	body := ui.Even(gap, columns...).MaxWidth(float64(count)*(widest+gap) - gap)
	if count == 1 {
		body = ui.Column(gap, cards...).MaxWidth(widest)
	}
	return ui.Column(16, s.env.Header(s.Title(), nil), body)
}

// SettingsCard returns a section of the Settings screen.
func SettingsCard(title string, rows ...*ui.Widget) *ui.Widget {
	return ui.Column(10, append([]*ui.Widget{ui.Heading(title)}, rows...)...).Card()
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

func (s *settingsScreen) display() *ui.Widget {
	e, now := s.env, s.env.Settings()
	languages := []ui.Option[string]{Option("", e.T("settings.system"))}
	for _, l := range i18n.Languages() {
		languages = append(languages, Option(string(l), l.Name()))
	}
	// Steps, not a slider: a slider would move from under the pointer.
	var sizes []ui.Option[int]
	for size := settings.MinInterfaceSize; size <= settings.MaxInterfaceSize; size += 25 {
		sizes = append(sizes, Option(size, e.Text.Percent(float64(size)/100, 0)))
	}
	return SettingsCard(e.T("settings.display"),
		ui.Choice("language", e.T("settings.language"), now.Language, s.app.SetLanguage, languages...).Captioned(""),
		ui.Choice("theme", e.T("settings.theme"), now.Theme,
			func(theme settings.Theme) { e.Change(func(s *settings.Settings) { s.Theme = theme }) },
			Option(settings.SystemTheme, e.T("settings.system")),
			Option(settings.LightTheme, e.T("settings.light")),
			Option(settings.DarkTheme, e.T("settings.dark")),
			Option(settings.HighContrastTheme, e.T("settings.highContrast"))).Captioned(""),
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
		noted(speak, speak, s.env.T("settings.speakAloudNote")),
	))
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
