package manifest

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"
)

func TestThePartsOfASecretAreHiddenAlone(t *testing.T) {
	login := base64.StdEncoding.EncodeToString([]byte("ann:hunter-two"))
	for _, tt := range []struct{ value, hidden, shown string }{
		{"postgres://ann:hunter2@db.example.com:5432/shop\n", "hunter2", "ann at db.example.com:5432"},
		{"amqp://ann:p%40ss%2Fword@mq", "p%40ss%2Fword", "amqp"},
		{"amqp://ann:p%40ss%2F+word@mq", "p@ss/+word", "amqp"},
		{"redis://:hunter2@cache", "hunter2", "cache"},
		{"postgres://ann:un@esc/a%ped@db/shop", "un@esc/a%ped", "postgres"},
		{"nats://a:first-one@one,nats://b:second-one@two", "first-one", "nats"},
		{"nats://a:first-one@one,nats://b:second-one@two", "second-one", "nats"},
		{"https://0123456789abcdef01@git.example.com/a.git", "0123456789abcdef01", "git.example.com"},
		{"ann:hunter2@tcp(db:3306)/shop", "hunter2", "db:3306"},
		{"jdbc:oracle:thin:ann/hunter2@db:1521/shop", "hunter2", "db:1521"},
		{"jdbc:mysql://db/shop?user=ann&password=hunter+two%21&ssl=true", "hunter two!", "user=ann"},
		{"host=database password=hunter2 sslmode=require", "hunter2", "database require"},
		{`host=db password='it\'s a secret' user=ann`, "it's a secret", "ann"},
		{"Server=database;Pwd=hunter two;Encrypt=true", "hunter two", "database"},
		{"Server=database;PWD={hunter;two}", "hunter;two", "database"},
		{"AccountName=storage;AccountKey=c2VjcmV0==;", "c2VjcmV0==", "storage"},
		{"USER=somebody\r\nDB_PASSWORD=\"hunter2\"\r\nUSE_TOKEN=false\r\n", "hunter2", "somebody false"},
		{"user: somebody\npassword: hunter2\n", "hunter2", "somebody"},
		{`{"client": {"ids": ["tok\u0065n-one"]}, "kind": "v1"}`, "token-one", "client v1"},
		{`{"url": "postgres://ann:hunter2@db"}`, "hunter2", "postgres"},
		{`{"inner": "{\"a\": \"hunter2\"}"}`, "hunter2", "inner"},
		{`{"auths": {"r.example.com": {"auth": "` + login + `"}}}`, "hunter-two", "r.example.com"},
	} {
		message, want := fmt.Sprintf("%s: %q is wrong", tt.shown, tt.hidden), tt.shown+`: "[redacted]" is wrong`
		objects := mustParse(t, secret+"data: {a: "+base64.StdEncoding.EncodeToString([]byte(tt.value))+"}")
		for source, got := range map[string]string{
			"a Secret":    NewRedactor(objects).Redact(aboutJob, message),
			"a parameter": NewRedactor(nil, tt.value).Redact(aboutJob, message),
			"a text":      HideTexts([]string{tt.value}, message),
		} {
			if got != want {
				t.Errorf("with %q in %s\n got %s\nwant %s", tt.value, source, got, want)
			}
		}
	}
}

func TestAShortPasswordInAURLIsHiddenAsAWord(t *testing.T) {
	for _, value := range []string{"redis://:abc@cache", `{"password": "abc"}`} {
		if got := NewRedactor(nil, value).Redact(aboutJob, "abc is not abcd"); got != "[redacted] is not abcd" {
			t.Errorf("with %s, got %s", value, got)
		}
	}
}

func TestAPasswordThatIsCopiedOutOfAURLIsFound(t *testing.T) {
	const value = "postgres://ann:hunter2@db"
	if got := ValuesIn("--password=hunter2", mustParse(t, secret+"stringData: {url: '"+value+"'}")); strings.Join(got, " ") != value {
		t.Errorf("got %q", got)
	}
}
