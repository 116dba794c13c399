package cli

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"minemill/ai"
	"minemill/game/cli"
	"minemill/internal/textfile"
	"minemill/morris"
)

func bestCommand() *cobra.Command {
	var levelName string
	var rating int
	var rules morris.Rules
	var seed uint64
	cmd := &cobra.Command{
		Use:   "best",
		Short: "Print the computer's move for each position on standard input",
		Long: "Reads lines of a position and any moves played from it. Answers each with the\n" +
			"computer's move, or \"none\" when the game is over, before it reads the next.",
		Example: "  echo '........................ w 9 9 a1 d6 d1' | minemill morris best --level medium",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			level, ok := ai.ParseLevel(levelName)
			if !ok {
				return cli.Usagef("--level is %s, not %q", levelNames(), levelName)
			}
			rated := cmd.Flags().Changed("rating")
			switch {
			case rated && cmd.Flags().Changed("level"):
				return cli.Usagef("give --level or --rating, not both")
			case rated && (ai.Rating(rating) < ai.MinRating || ai.Rating(rating) > ai.MaxRating):
				return cli.Usagef("--rating is from %v to %v, not %d", ai.MinRating, ai.MaxRating, rating)
			}
			if !cmd.Flags().Changed("seed") {
				seed = rand.Uint64()
			}
			tables, done := solvedTables(cmd)
			defer done()
			player := ai.NewPlayer(level, seed)
			if rated {
				player = ai.NewRatedPlayer(ai.Rating(rating), seed)
			}
			player.UseTables(tables)
			return answerGames(cmd, player, rules)
		},
	}
	cmd.Flags().StringVar(&levelName, "level", ai.Hard.String(), levelNames())
	cmd.Flags().IntVar(&rating, "rating", 0,
		fmt.Sprintf("play at this strength, from %v to %v, instead of at a level", ai.MinRating, ai.MaxRating))
	cmd.Flags().Uint64Var(&seed, "seed", 0, "fix the choice between equally good moves")
	rulesFlag(cmd, &rules)
	return cmd
}

// levelNames lists all that --level takes.
func levelNames() string {
	var animals []string
	for _, level := range ai.Levels() {
		animals = append(animals, level.Animal())
	}
	return "easy, medium, hard or master, or one of " + strings.Join(animals, ", ")
}

// longestGameLine, in bytes, is many times what the longest record takes.
const longestGameLine = 1 << 20

// answerGames prints the player's move for each line of standard input.
func answerGames(cmd *cobra.Command, player *ai.Player, rules morris.Rules) error {
	lines := bufio.NewScanner(textfile.Stream(cmd.InOrStdin()))
	lines.Buffer(nil, longestGameLine)
	number := 1
	for ; lines.Scan(); number++ {
		line := textfile.Decode(lines.Bytes())
		if strings.TrimSpace(line) == "" {
			continue
		}
		game, err := readGame(line, rules)
		if err != nil {
			return cli.InFile("-", fmt.Errorf("line %d: %w", number, err))
		}
		answer := "none"
		if move, err := player.Move(cmd.Context(), game); err == nil {
			answer = move.String()
		} else if !errors.Is(err, ai.ErrGameOver) {
			return err
		}
		if _, err := fmt.Fprintln(cmd.OutOrStdout(), answer); err != nil {
			return err
		}
	}
	err := lines.Err()
	if errors.Is(err, bufio.ErrTooLong) {
		err = errors.New("the line is longer than the limit of 1 MB")
	}
	if err != nil {
		return cli.InFile("-", fmt.Errorf("line %d: %w", number, err))
	}
	return nil
}
