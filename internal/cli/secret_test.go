package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mcsync/mcsync/internal/model/external"
	"github.com/mcsync/mcsync/internal/store/seal"
)

const (
	valuesFile  = " -f testdata/values/app.yaml"
	setPassword = "mcsync secret set db-password --from-file testdata/values/password.txt"
)

func TestSecretsAndOutputs(t *testing.T) {
	s := newStory(t)
	s.run(setPassword + " --for shop")
	s.comment("The server is started again, with a key.")
	s.stopServer()
	s.config.KeyFile = filepath.Join(t.TempDir(), "key")
	if err := seal.CreateFile(s.config.KeyFile); err != nil {
		t.Fatal(err)
	}
	s.startServer()

	s.run("mcsync secret list")
	s.run("mcsync apply" + valuesFile)
	s.run(setPassword)
	s.run(setPassword + " --for shop,bank")
	s.run(setPassword)
	s.run("mcsync secret set db-password -l env=staging --from-file - < testdata/values/backup.yaml")
	s.settle("mcsync apply"+valuesFile+" --wait ready", "all ready")
	s.run("mcsync secret set db-password -l env==staging --from-file testdata/values/password.txt")
	s.run("mcsync secret list")
	s.run("mcsync secret list -o json")
	s.run("mcsync status shop")
	s.run("mcsync status shop --app web")
	s.run("mcsync render" + valuesFile + " --app web --show-secrets")
	s.run("mcsync render" + valuesFile + " --app web --offline")
	if document := (&transcript{t: t, env: s.env}).run("mcsync status shop -o yaml"); !strings.Contains(document, "name: ports\n    value:\n      - 5432\n") {
		t.Errorf("the document lacks the ports:\n%s", document)
	}

	s.run("MCSYNC_SET=password=other mcsync plan trigger shop db/backup --set label=by-hand --wait none")
	s.settle("mcsync plan history shop --app db", "hand   Complete")
	s.run("mcsync plan trigger shop db/backup --set password=swordfish")
	s.run("mcsync plan trigger shop db/backup --set lable=x")

	s.run("mcsync secret set db-password --for bank")
	s.run("mcsync secret remove db-password")
	s.run("mcsync secret remove db-password -l env=stagin")
	s.run("mcsync secret remove db-password -l env=staging")
	s.settle("mcsync uninstall shop", "Uninstalled")
	s.run("mcsync secret remove db-password")
	s.run("mcsync secret remove db-password")
}

func TestSecretUsage(t *testing.T) {
	tr := newTranscript(t)
	for line := range strings.Lines(`mcsync secret sett
mcsync secret set db-password swordfish
mcsync secret set db-password=swordfish --for shop
mcsync secret set db-password
mcsync secret set db-password --from-file= --for shop
mcsync secret set db-password --from-file testdata/values/none.txt --for shop
mcsync secret set db-password --from-file - --for shop
mcsync secret set db-password --from-file testdata/values/password.txt --selector=
mcsync secret remove db-password --selector=`) {
		tr.run(strings.TrimSpace(line))
	}
}

func TestASecretIsReadAsItsFileWasSaved(t *testing.T) {
	for name, tt := range map[string]struct{ file, want string }{
		"no line break":       {"pass word", "pass word"},
		"a line break":        {"pass word\n", "pass word"},
		"from Windows":        {"\ufeffpass word\r\n\r\n", "pass word"},
		"from PowerShell":     {"\xff\xfep\x00\xe9\x00\r\x00\n\x00", "pé"},
		"spaces at its ends":  {" pass \n", " pass "},
		"several lines":       {"-----BEGIN X-----\nAA==\n-----END X-----\n", "-----BEGIN X-----\nAA==\n-----END X-----\n"},
		"blank":               {" \n", "the file is empty"},
		"just past the limit": {strings.Repeat("x", external.MaxSecretBytes+1), "limit"},
	} {
		path := filepath.Join(t.TempDir(), "value")
		if err := os.WriteFile(path, []byte(tt.file), 0o600); err != nil {
			t.Fatal(err)
		}
		if got, err := readSecret(path, nil); err == nil && string(got) != tt.want || err != nil && !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%s: got %.40q and %v, want %q", name, got, err, tt.want)
		}
	}
}
