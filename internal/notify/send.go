package notify

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mcsync/mcsync/internal/model/notice"
)

// An endpoint is where one receiver's requests go. Its URL may be a secret, as Slack's is.
type endpoint struct {
	client *http.Client
	// url and secret are read for each request, so that their files can be replaced.
	url, secret func() (string, error)
}

// call makes one request, to the URL with a path added. rejections are the statuses that are about this notice, and not about the receiver.
func (e endpoint) call(ctx context.Context, method, path string, body []byte, header http.Header, rejections ...int) error {
	base, err := e.url()
	if err != nil {
		return err
	}
	if path != "" {
		base = strings.TrimRight(base, "/")
	}
	req, err := http.NewRequestWithContext(ctx, method, base+path, bytes.NewReader(body))
	if err != nil {
		return errors.New("its URL is not valid")
	}
	req.Header = header
	req.Header.Set("Content-Type", "application/json")
	req.Header.Set("User-Agent", "mcsync")
	resp, err := e.client.Do(req)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	} else if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode/100 == 2 {
		return nil
	}
	err = fmt.Errorf("it answered %d %s", resp.StatusCode, http.StatusText(resp.StatusCode))
	// GitHub answers 403 when it limits the rate, too.
	limited := resp.Header.Get("Retry-After") != "" || resp.Header.Get("X-Ratelimit-Remaining") == "0"
	if !limited && slices.Contains(append(rejections, http.StatusBadRequest, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity), resp.StatusCode) {
		return fmt.Errorf("%w; %w", err, ErrRejected)
	}
	return err
}

// sendWebhook signs the notice as the Standard Webhooks specification says, so that its libraries can verify it.
func (e endpoint) sendWebhook(ctx context.Context, n notice.Notice) error {
	secret, err := e.secret()
	if err != nil {
		return err
	}
	key := []byte(secret)
	if encoded, ok := strings.CutPrefix(secret, "whsec_"); ok {
		if key, err = base64.StdEncoding.DecodeString(encoded); err != nil {
			return errors.New("its secret begins with whsec_, and the rest is not base64")
		}
	}
	body, _ := json.Marshal(struct { // of strings, numbers and a time
		notice.Notice
		Title string `json:"title"`
	}{n, n.Title()})
	now, mac := strconv.FormatInt(time.Now().Unix(), 10), hmac.New(sha256.New, key)
	mac.Write(slices.Concat([]byte(n.ID+"."+now+"."), body))
	return e.call(ctx, http.MethodPost, "", body, http.Header{
		"Webhook-Id": {n.ID}, "Webhook-Timestamp": {now}, "Webhook-Signature": {"v1," + base64.StdEncoding.EncodeToString(mac.Sum(nil))},
	})
}

// slackText has no markup, so nothing in it can mention a channel or pass for a link.
type slackText struct {
	Type  string `json:"type"`
	Text  string `json:"text"`
	Emoji bool   `json:"emoji"`
}

type slackBlock struct {
	Type string    `json:"type"`
	Text slackText `json:"text"`
}

// slackEscaper also breaks up a mention for Mattermost, which takes Slack's format, reads only its text, and has no way to turn markup off.
var slackEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "@", "@\u200b", "](", "]\u200b(")

func (e endpoint) sendSlack(ctx context.Context, n notice.Notice) error {
	lines := slices.DeleteFunc([]string{n.Title(), n.Message}, func(line string) bool { return line == "" })
	var blocks []slackBlock
	for _, line := range lines {
		blocks = append(blocks, slackBlock{"section", slackText{Type: "plain_text", Text: line}})
	}
	body, _ := json.Marshal(struct { // of strings and booleans
		Text   string       `json:"text"`
		Markup bool         `json:"mrkdwn"`
		Blocks []slackBlock `json:"blocks"`
	}{Text: slackEscaper.Replace(strings.Join(lines, "\n")), Blocks: blocks})
	return e.call(ctx, http.MethodPost, "", body, http.Header{})
}
