// Package browser gives a test a page in headless Chromium.
package browser

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mcsync/mcsync/internal/test/testenv"
)

// Page is one tab of a browser. Its methods fail the test on any error.
type Page struct {
	tb  testing.TB
	ctx context.Context
	// Close closes the tab before the test ends, and with the first tab, the browser.
	Close func()
}

// New starts a browser with an empty profile, which ends with the test. An exception in
// a page, or a breach of its security policy, fails the test. Without a chromium on the
// PATH it skips the test, or fails it when $CI is set.
func New(tb testing.TB) *Page {
	tb.Helper()
	return start(tb)
}

func start(tb testing.TB, more ...chromedp.ExecAllocatorOption) *Page {
	tb.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testenv.Tool(tb, "chromium")), chromedp.WindowSize(1400, 1000), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		// A test's server is on an address, so whatever has a name is none of its business.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	ctx, stop := chromedp.NewExecAllocator(context.WithoutCancel(tb.Context()), append(options, more...)...)
	tb.Cleanup(stop)
	return open(ctx, tb)
}

// Another opens another tab in the same browser.
func (p *Page) Another() *Page {
	p.tb.Helper()
	return open(p.ctx, p.tb)
}

func open(ctx context.Context, tb testing.TB) *Page {
	tb.Helper()
	ctx, closeTab := chromedp.NewContext(ctx)
	var listening sync.WaitGroup
	p := &Page{tb, ctx, sync.OnceFunc(func() {
		closeTab()
		listening.Wait()
	})}
	tb.Cleanup(p.Close)
	p.Go("about:blank")
	console := chromedp.Console(ctx)
	listening.Go(func() {
		for message, err := range console {
			if err == nil && (message.IsException() || message.Source == "security") {
				tb.Errorf("the page's console says: %s", message)
			}
		}
	})
	return p
}

// Go loads a page afresh, even if only the part after its # is new.
func (p *Page) Go(url string) {
	p.tb.Helper()
	if err := chromedp.Do(p.ctx, chromedp.Navigate("about:blank"), chromedp.Navigate(url)); err != nil {
		p.tb.Fatal(err)
	}
}

// Resize gives the page a width, in pixels.
func (p *Page) Resize(width int64) {
	p.tb.Helper()
	if err := chromedp.Do(p.ctx, chromedp.EmulateViewport(width, 800)); err != nil {
		p.tb.Fatal(err)
	}
}

// Press types text, or the keys of package kb.
func (p *Page) Press(keys string) {
	p.tb.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := events[0], events[len(events)-1]
		// As an event of its own, the character would be typed even if the page had taken the key.
		down.Text = events[1].Text
		for _, event := range []*input.DispatchKeyEventParams{down, up} {
			if _, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, *event); err != nil {
				p.tb.Fatal(err)
			}
		}
	}
}

// Click waits for an element, and clicks it.
func (p *Page) Click(selector string) {
	p.tb.Helper()
	p.Until(fmt.Sprintf("document.querySelector(%q) !== null", selector), "true")
	p.Eval(fmt.Sprintf("document.querySelector(%q).click()", selector))
}

// Eval gives the value of a JavaScript expression, or of the promise that it makes, as a string.
func (p *Page) Eval(expression string) string {
	p.tb.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("Promise.resolve("+expression+").then(String)", chromedp.EvalAwaitPromise))
	if err != nil {
		p.tb.Fatalf("%s: %v", expression, err)
	}
	return value
}

// Until waits for an expression to have a value.
func (p *Page) Until(expression, want string) {
	p.tb.Helper()
	testenv.Eventually(p.tb, fmt.Sprintf("%s to be %q", expression, want), func() error {
		if got := p.Eval(expression); got != want {
			return fmt.Errorf("it is %q, and the page says: %s", got, p.Text("body"))
		}
		return nil
	})
}

// Text is the visible text of all that a selector matches, with one space between words.
func (p *Page) Text(selector string) string {
	p.tb.Helper()
	return strings.Join(strings.Fields(p.Eval(fmt.Sprintf("[...document.querySelectorAll(%q)].map(e => e.innerText).join(' ')", selector))), " ")
}

// Shows waits until the [Page.Text] of a selector holds these parts, in this order.
func (p *Page) Shows(selector string, parts ...string) {
	p.tb.Helper()
	testenv.Eventually(p.tb, fmt.Sprintf("%s to show %q", selector, parts), func() error {
		rest := p.Text(selector)
		for _, part := range parts {
			var found bool
			if _, rest, found = strings.Cut(rest, part); !found {
				return fmt.Errorf("it lacks %q, and the page says: %s", part, p.Text("body"))
			}
		}
		return nil
	})
}
