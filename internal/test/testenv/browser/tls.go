package browser

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/mcsync/mcsync/internal/test/testenv"
)

// TLS names the files, in PEM, that a user has imported into a browser.
type TLS struct {
	// CAFile is the authority to trust for servers.
	CAFile string
	// CertFile and KeyFile, unless they are empty, are shown to any server that asks for a client certificate.
	CertFile, KeyFile string
}

// selectAnyCertificate answers for the user the dialog that asks which certificate to show.
const selectAnyCertificate = `{"profile": {"content_settings": {"exceptions": {"auto_select_certificate": {"*,*": {"setting": {"filters": [{}]}}}}}}}`

// NewWithTLS is [New] with a certificate store of its own. It needs NSS's certutil and pk12util, and openssl.
func NewWithTLS(tb testing.TB, files TLS) *Page {
	tb.Helper()
	home, err := os.MkdirTemp("", "browser") //nolint:usetesting // A killed browser may write a little longer, which would fail the removal of a TempDir.
	check := func(err error) {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
	}
	check(err)
	tb.Cleanup(func() { _ = os.RemoveAll(home) })
	run := func(program string, args ...string) {
		tb.Helper()
		if out, err := exec.CommandContext(tb.Context(), testenv.Tool(tb, program), args...).CombinedOutput(); err != nil {
			tb.Fatalf("%s: %v: %s", program, err, out)
		}
	}
	store, profile := filepath.Join(home, ".pki", "nssdb"), filepath.Join(home, "profile")
	check(os.MkdirAll(store, 0o700))
	check(os.MkdirAll(filepath.Join(profile, "Default"), 0o700))
	check(os.WriteFile(filepath.Join(profile, "Default", "Preferences"), []byte(selectAnyCertificate), 0o600))
	run("certutil", "-d", "sql:"+store, "-N", "--empty-password")
	run("certutil", "-d", "sql:"+store, "-A", "-n", "authority", "-t", "C,,", "-i", files.CAFile)
	if files.CertFile != "" {
		both := filepath.Join(home, "user.p12")
		run("openssl", "pkcs12", "-export", "-passout", "pass:", "-in", files.CertFile, "-inkey", files.KeyFile, "-out", both)
		run("pk12util", "-d", "sql:"+store, "-W", "", "-i", both)
	}
	return start(tb, chromedp.Env("HOME="+home), chromedp.UserDataDir(profile))
}
