package dashboard_test

import (
	"crypto/tls"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	te "github.com/mcsync/mcsync/internal/test/testenv"
)

// client stands in for a page.
type client struct {
	*testing.T
	ws     *websocket.Conn
	lastID int
}

type answer struct {
	ID          int
	Message     json.RawMessage
	Code, Error string
}

func (f *fixture) dial(config *tls.Config, header http.Header) (_ *websocket.Conn, status int) {
	dialer := websocket.Dialer{TLSClientConfig: config}
	ws, response, err := dialer.DialContext(f.Context(), strings.Replace(f.URL(), "http", "ws", 1)+"/calls", header)
	if response == nil {
		f.Fatal(err)
	}
	defer response.Body.Close()
	if err == nil {
		f.Cleanup(func() { _ = ws.Close() })
	}
	return ws, response.StatusCode
}

func (f *fixture) open(config *tls.Config) *client {
	ws, status := f.dial(config, nil)
	if ws == nil {
		f.Fatalf("the socket was refused with %d", status)
	}
	return &client{T: f.T, ws: ws}
}

func (c *client) send(text string) {
	must(text, c.ws.WriteMessage(websocket.TextMessage, []byte(text)))(c)
}

// call returns a call's first answer.
func (c *client) call(method, token, request string) answer {
	c.lastID++
	c.send(fmt.Sprintf(`{"id": %d, "method": %q, "token": %q, "request": %s}`, c.lastID, method, token, request))
	return c.next(c.lastID)
}

func (c *client) next(id int) answer {
	for {
		var a answer
		if must(id, c.ws.ReadJSON(&a))(c); a.ID == id {
			return a
		}
	}
}

// closed returns why the server hung up.
func (c *client) closed() string {
	for {
		if _, _, err := c.ws.ReadMessage(); err != nil {
			return err.Error()
		}
	}
}

func TestBadOrders(t *testing.T) {
	f := prepare(t, 0)
	f.config.Access.Limits.Watches = 40
	f.start()
	c := f.open(nil)
	if got := c.call(history, "", `{"contxt": "shop"}`); got.Code != "InvalidArgument" || !strings.Contains(got.Error, "contxt") {
		t.Errorf("an unknown field got %+v", got)
	}
	c.call(watchList, "", "{}")
	c.send(fmt.Sprintf(`{"id": %d}`, c.lastID))
	if got := c.next(c.lastID); got.Code != "Canceled" {
		t.Errorf("a cancelled watch got %+v", got)
	}

	order := func(id int) string { return fmt.Sprintf(`{"id": %d, "method": %q, "request": {}}`, id, watchList) }
	var many []string
	for id := range 33 {
		many = append(many, order(id+1))
	}
	for want, orders := range map[string][]string{
		"an order must be JSON": {"hello"},
		"two with one id":       {order(1), order(1)},
		"too many calls":        many,
		"message too big":       {`{"token": "` + strings.Repeat("x", 16<<10) + `"}`},
	} {
		c := f.open(nil)
		for _, order := range orders {
			c.send(order)
		}
		if got := c.closed(); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}

	// The watches of those pages have ended with them, and the gate's limit counts those of others.
	te.Eventually(t, "40 watches to be admitted, and no more", func() error {
		var codes []string
		for range 41 {
			c := f.open(nil)
			defer c.ws.Close()
			codes = append(codes, c.call(watchList, "", "{}").Code)
		}
		if got := strings.Join(codes, ""); got != "ResourceExhausted" || codes[40] == "" {
			return fmt.Errorf("the codes are %q", codes)
		}
		return nil
	})
}
