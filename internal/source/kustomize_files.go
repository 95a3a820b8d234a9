package source

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/mcsync/mcsync/internal/model/manifest"
	"github.com/mcsync/mcsync/internal/render/appfile"
	"github.com/mcsync/mcsync/internal/source/pull"
	"github.com/mcsync/mcsync/internal/text/paste"
)

// maxGeneratorInput leaves a file of variables room for comments, beside the most that one object holds.
const maxGeneratorInput = 2 * manifest.MaxObjectBytes

// watchedFiles is the disk as Kustomize reads it. It withholds an object that is far
// too large, on which Kustomize would spend minutes before we could refuse the result.
type watchedFiles struct {
	filesys.FileSystem
	reading *reading
	// generatorInputs are the files that the kustomizations so far put into ConfigMaps and Secrets.
	generatorInputs map[string]bool
	// read are the other YAML and JSON files.
	read []appfile.File
	// refusal is kept here because Kustomize buries it, under its attempt to read the file as a folder.
	refusal error
}

func newWatchedFiles(r *reading) *watchedFiles {
	return &watchedFiles{FileSystem: filesys.MakeFsOnDisk(), reading: r, generatorInputs: map[string]bool{}}
}

// CleanedAbs is how Kustomize finds each file and each base before it reads it.
func (w *watchedFiles) CleanedAbs(path string) (filesys.ConfirmedDir, string, error) {
	if err := w.reading.Checkout.Check(path); err != nil {
		w.refusal = fmt.Errorf("%s: %w", path, err)
		return "", "", w.refusal
	}
	return w.FileSystem.CleanedAbs(path)
}

func (w *watchedFiles) ReadFile(path string) ([]byte, error) {
	if _, _, err := w.CleanedAbs(path); err != nil {
		return nil, err
	}
	content, err := w.FileSystem.ReadFile(path)
	if err != nil {
		return nil, err
	}
	content, err = w.reading.plainInput(path, content)
	if err == nil && slices.Contains(konfig.RecognizedKustomizationFileNames(), filepath.Base(path)) {
		err = w.noteKustomization(filepath.Dir(path), content)
	}
	switch {
	case err != nil:
		err = fmt.Errorf("%s: %w", path, err)
	case !w.generatorInputs[path]:
		err = manifest.CheckSizes(path, content)
		if appfile.IsManifestName(path) {
			w.read = append(w.read, appfile.File{Name: path, Content: content})
		}
	case len(content) > maxGeneratorInput:
		err = fmt.Errorf("%s: would make a ConfigMap or a Secret far over the limit of %d KiB for one object", path, manifest.MaxObjectBytes>>10)
	}
	if err != nil {
		w.refusal = err
		return nil, err
	}
	return content, nil
}

// remote matches what Kustomize would download or clone.
var remote = regexp.MustCompile(`^([\w+]+://|git::|[\w-]+@[\w.-]+:|github\.com[/:])`)

// noteKustomization finds a kustomization's generator inputs. On a server it names a remote base, which the process has no means to fetch.
func (w *watchedFiles) noteKustomization(folder string, content []byte) error {
	var k types.Kustomization
	_ = k.Unmarshal(content) // Kustomize reports a failure.
	k.FixKustomization()
	for _, entry := range slices.Concat(k.Resources, k.Components) {
		if w.reading.Checkout != "" && remote.MatchString(entry) {
			return fmt.Errorf("%s is a remote base, and a server fetches none; copy its files into the repository", pull.Source{Chart: entry})
		}
	}
	var generators []types.GeneratorArgs
	for _, g := range k.ConfigMapGenerator {
		generators = append(generators, g.GeneratorArgs)
	}
	for _, g := range k.SecretGenerator {
		generators = append(generators, g.GeneratorArgs)
	}
	for _, g := range generators {
		for _, source := range slices.Concat(g.FileSources, g.EnvSources, []string{g.EnvSource}) {
			// A file may be given as key=path.
			w.generatorInputs[filepath.Join(folder, source[strings.Index(source, "=")+1:])] = true
		}
	}
	return nil
}

// explain returns why a build failed, if we know better than Kustomize, and otherwise nil.
func (w *watchedFiles) explain() error {
	if w.refusal != nil || len(w.read) == 0 {
		return w.refusal
	}
	// Kustomize stops at the first file that it cannot parse.
	last := w.read[len(w.read)-1]
	parse := func(text []byte) error {
		if slices.Contains(konfig.RecognizedKustomizationFileNames(), filepath.Base(last.Name)) {
			return new(types.Kustomization).Unmarshal(text)
		}
		_, err := manifest.Parse(last.Name, text)
		return err
	}
	if artifact := paste.Blame(last.Content, parse); artifact != nil && artifact.Sole {
		return fmt.Errorf("%s:%d: %w", last.Name, artifact.Line, artifact)
	}
	return nil
}
