package records

import (
	"errors"
	"fmt"
	"slices"
)

const longestName = 100

func (r MinesRecord) Check() error {
	switch {
	case !slices.Contains([]Result{Won, Lost, GivenUp}, r.Result):
		return fmt.Errorf("%.40q is no result of Minesweeper", r.Result)
	case min(r.Ms, int64(r.ThreeBV), int64(r.Solved), int64(r.Clicks)) < 0:
		return errors.New("it has a figure below zero")
	case r.Ranked && r.Result != Won:
		return errors.New("it is ranked but not won")
	}
	return errors.Join(r.ID.Check(), r.Size.Check())
}

func (r MorrisRecord) Check() error {
	switch {
	case !slices.Contains([]Result{Won, Drawn, Lost}, r.Result):
		return fmt.Errorf("%.40q is no result of Morris", r.Result)
	case !r.Opponent.Known():
		return fmt.Errorf("%.40q is no opponent", r.Opponent)
	case r.Reason == 0 || int(r.Reason) >= len(reasonWords()):
		return errors.New("it has no reason for its end")
	}
	return r.ID.Check()
}

func (id ID) Check() error { return CheckName("id", string(id)) }

func CheckName(what, name string) error {
	if name == "" || len(name) > longestName {
		return fmt.Errorf("its %s is not 1 to %d bytes long", what, longestName)
	}
	return nil
}
