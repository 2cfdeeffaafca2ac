// Package growth measures the bot on a busy server's year of data, and on a tenth and
// a hundredth of it. It holds only the generator of those databases and the benchmark:
//
//	GROWTH_FOLDER=/tmp/growth go test ./bot/internal/growth -run '^$' -bench . -benchtime 1x -timeout 0
//
// The databases are in the first release's format, so each run upgrades them, and then adds
// events, challenges, polls and lessons. They end on the day they are made, and
// GROWTH_FOLDER, if set, keeps them for that day's later runs.
package growth
