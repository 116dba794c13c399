// Package version holds the number of this release.
package version

// Number is the release, as `minemill --version` and the packages give it.
const Number = "2.0.0"
