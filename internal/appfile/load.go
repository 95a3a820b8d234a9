package appfile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/mcsync/mcsync/internal/manifest"
)

const stdinPath = "-"

// Flags are what the command line adds to the files.
type Flags struct {
	// Name is required with manifests, and overrides an app file's.
	Name string
	// Namespace is for objects that name none.
	Namespace string
	// Clusters is required with manifests, and refused with an app file.
	Clusters []string
	// TakeOver and Recreate turn those policies on for every app.
	TakeOver, Recreate bool
	// CorrectDrift, unless it is nil, sets that policy for every app.
	CorrectDrift *bool
}

// Load reads one app file and the files that it names, or else manifests that
// form one app. A path is a file, a folder, or "-" for stdin.
func Load(paths []string, stdin io.Reader, flags Flags) (*Spec, error) {
	spec, plain, err := read(paths, stdin, flags)
	if err == nil && plain {
		err = flags.checkForManifests()
	}
	if err != nil {
		return nil, err
	}
	for i := range spec.Apps {
		policy := &spec.Apps[i].Policy
		policy.TakeOver = policy.TakeOver || flags.TakeOver
		policy.Recreate = policy.Recreate || flags.Recreate
		if flags.CorrectDrift != nil {
			policy.CorrectDrift = *flags.CorrectDrift
		}
	}
	return spec, nil
}

// read returns, beside an error, as much of the spec as it could read, if any.
// plain is true for manifests without an app file.
func read(paths []string, stdin io.Reader, flags Flags) (spec *Spec, plain bool, err error) {
	if len(paths) == 0 {
		return nil, false, errors.New("no files: give an app file, or manifests, with -f")
	}
	var (
		files []File
		errs  []error
	)
	for i, path := range paths {
		var found finder
		switch {
		case path != stdinPath:
			found.path(path)
		case slices.Contains(paths[:i], stdinPath):
			errs = append(errs, errors.New(`"-" is given twice, and stdin can be read only once`))
		default:
			found.read("stdin", stdin)
		}
		files, errs = append(files, found.files...), append(errs, found.errs...)
	}

	if len(paths) == 1 && len(files) == 1 && !isFolder(paths[0]) {
		documents, err := appFileDocuments(files[0])
		if documents != nil {
			spec, err := readAppFile(files[0].Name, documents, flags)
			return spec, false, err
		}
		if err != nil {
			// It may be an app file, so asking for --name would mislead.
			if _, err := manifest.Parse(files[0].Name, files[0].Content); err != nil {
				return nil, false, err
			}
		}
	} else {
		var refused []error
		files, refused = refuseAppFiles(files)
		errs = append(errs, refused...)
	}
	app := App{Name: flags.Name, Clusters: flags.Clusters, Files: files}
	return &Spec{Name: flags.Name, Namespace: flags.Namespace, Apps: []App{app}}, true, errors.Join(errs...)
}

func (flags Flags) checkForManifests() error {
	var errs []error
	if flags.Name == "" {
		errs = append(errs, errors.New("plain manifests need a name for the app: give --name"))
	}
	if len(flags.Clusters) == 0 {
		errs = append(errs, errors.New("plain manifests need clusters to go to: give --clusters"))
	}
	return errors.Join(errs...)
}

func refuseAppFiles(files []File) (manifests []File, errs []error) {
	for _, file := range files {
		// Syntax errors are left to Tree, which reports them with the rest.
		if documents, _ := appFileDocuments(file); documents != nil {
			errs = append(errs, fmt.Errorf("%s is an app file, and cannot be mixed with manifests; give it alone with -f", file.Name))
		} else {
			manifests = append(manifests, file)
		}
	}
	return manifests, errs
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
