package art

// Medals are 100 wide and 120 high, with a face for an emblem in the middle of their upper square.
const (
	BronzeMedal Picture = "medal-bronze"
	SilverMedal Picture = "medal-silver"
	GoldMedal   Picture = "medal-gold"
	BlankMedal  Picture = "medal-blank" // white, to be tinted
)

// The emblems of the trophies.
const (
	Blossom   Picture = "trophy-blossom"
	Board     Picture = "trophy-board"
	Bulb      Picture = "trophy-bulb"
	Calendar  Picture = "trophy-calendar"
	Hill      Picture = "trophy-hill"
	Jigsaw    Picture = "trophy-jigsaw"
	Ladder    Picture = "trophy-ladder"
	Lightning Picture = "trophy-lightning"
	Mill      Picture = "trophy-mill"
	Mountain  Picture = "trophy-mountain"
	NoFlag    Picture = "trophy-no-flag"
	Running   Picture = "trophy-running"
	Shield    Picture = "trophy-shield"
	ShutIn    Picture = "trophy-shut-in"
	Signpost  Picture = "trophy-signpost"
	Sprout    Picture = "trophy-sprout"
	Stopwatch Picture = "trophy-stopwatch"
	Target    Picture = "trophy-target"
	Wings     Picture = "trophy-wings"
)
