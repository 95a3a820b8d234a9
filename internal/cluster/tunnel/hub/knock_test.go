package hub

import (
	"context"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc/metadata"

	pb "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

// mute is a stream that hangs up after a while, with no hello.
type mute struct {
	pb.AgentService_ConnectServer
	cluster string
	after   time.Duration
}

func (m mute) Context() context.Context {
	return metadata.NewIncomingContext(context.Background(), metadata.Pairs("authorization", "Bearer "+m.cluster))
}

func (m mute) RecvMsg(any) error {
	time.Sleep(m.after)
	return io.EOF
}

func TestOneTokenOpensOnlySoManyLinks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, _ := serving(t)
		h.config.Identify = func(_ context.Context, token string) (Identity, error) {
			return Identity{Cluster: token, Token: 1}, nil
		}
		heard := func(cluster string, tries int) (count int) {
			for range tries {
				if !strings.Contains(h.Connect(mute{cluster: cluster}).Error(), "too often") {
					count++
				}
			}
			return count
		}
		expect := func(what string, got, want int) {
			if got != want {
				t.Errorf("%s, %d were heard, want %d", what, got, want)
			}
		}
		expect("of a flood", heard("edge", 1000), knockBurst)
		expect("of another cluster's", heard("other", 1), 1)
		time.Sleep(3 * knockEvery)
		expect("a little later", heard("edge", 1000), 3)

		for range maxKnocking {
			go func() { _ = h.Connect(mute{cluster: "other", after: time.Second}) }()
		}
		synctest.Wait()
		expect("while some have yet to say hello", heard("other", 1), 0)
		time.Sleep(2 * time.Second)
		expect("once those have gone", heard("other", 1), 1)
	})
}
