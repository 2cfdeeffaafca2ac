package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

var (
	// ErrNewer is a database whose schema this version does not know.
	ErrNewer = errors.New("it was written by a newer version of Cardroom")
	// ErrForeign is another program's database.
	ErrForeign = errors.New("it holds another program's tables; point DATABASE_URL at a database for Cardroom alone")
)

// schemaVersion is the number of a database's last migration, or 0 before any.
type schemaVersion int64

func newestSchema() schemaVersion {
	files, _ := migrations.ReadDir("migrations") // embedded, and sorted by name
	number, _ := goose.NumericComponent(files[len(files)-1].Name())
	return schemaVersion(number)
}

// readSchema refuses a database that is not this version's to use. listTables is
// the engine's query for the names of the tables.
func readSchema(ctx context.Context, db *sql.DB, listTables string) (schemaVersion, error) {
	r := Reader{ctx, &statements{preparer: db}}
	names, err := All(r, Single[string], listTables)
	switch {
	case err != nil || len(names) == 0:
		return 0, err
	case slices.Equal(names, []string{goose.DefaultTablename}):
		return 0, nil
	case !slices.Contains(names, goose.DefaultTablename) || !slices.Contains(names, "screens"):
		return 0, ErrForeign
	}
	version, err := One(r, Single[schemaVersion], `SELECT COALESCE(MAX(version_id), 0) FROM `+goose.DefaultTablename)
	if version > newestSchema() {
		return 0, fmt.Errorf("%w (schema %d, and this one knows %d); run that version, or restore a backup from before the upgrade",
			ErrNewer, version, newestSchema())
	}
	return version, err
}

func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files)
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}
