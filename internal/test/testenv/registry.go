package testenv

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"golang.org/x/crypto/bcrypt"
)

// Registry starts the distribution project's, with no TLS, and returns its host. Unless user is empty, it needs that login.
func Registry(tb testing.TB, user, password string) string {
	tb.Helper()
	program, dir := fromSystem(tb, "docker-registry", "docker-registry"), tb.TempDir()
	config := fmt.Sprintf("version: 0.1\nstorage: {filesystem: {rootdirectory: %q}}\nhttp: {addr: '127.0.0.1:0'}\n", dir)
	if user != "" {
		hash, err := bcrypt.GenerateFromPassword([]byte(password), bcrypt.MinCost)
		check(tb, err)
		check(tb, os.WriteFile(filepath.Join(dir, "htpasswd"), []byte(user+":"+string(hash)), 0o600))
		config += "auth: {htpasswd: {realm: test, path: htpasswd}}\n"
	}
	check(tb, os.WriteFile(filepath.Join(dir, "config.yaml"), []byte(config), 0o600))
	cmd := exec.CommandContext(tb.Context(), program, "serve", "config.yaml")
	cmd.Dir = dir
	log, err := cmd.StderrPipe()
	check(tb, err)
	check(tb, cmd.Start())
	drained := make(chan struct{})
	tb.Cleanup(func() {
		<-drained // The end of the test's context kills it.
		_ = cmd.Wait()
	})
	defer func() {
		go func() {
			defer close(drained)
			_, _ = io.Copy(io.Discard, log)
		}()
	}()
	listening := regexp.MustCompile(`listening on ([\d.:]+)`)
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if m := listening.FindStringSubmatch(lines.Text()); m != nil {
			return m[1]
		}
	}
	tb.Fatal("the registry has ended before it listened")
	return ""
}
