package faults

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"
	"path"

	"google.golang.org/protobuf/proto"

	"github.com/mcsync/mcsync/internal/test/faults/history"
	agentv1 "github.com/mcsync/mcsync/proto/mcsync/agent/v1"
)

const clientPreface = "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"

// frames passes on the HTTP/2 frames of a connection that has one gRPC stream. It shows
// each message before its last frame goes, so the history has it before its reader does.
func frames(conn io.Reader, show func(message []byte, compressed bool), pass func([]byte)) {
	const frameHeader, dataFrame, messageHeader = 9, 0, 5
	in := bufio.NewReader(conn)
	var data []byte
	for {
		header, err := in.Peek(frameHeader)
		if err != nil {
			return
		}
		frame := make([]byte, frameHeader+binary.BigEndian.Uint32(header)>>8)
		if _, err := io.ReadFull(in, frame); err != nil {
			return
		}
		if frame[3] == dataFrame {
			data = append(data, frame[frameHeader:]...)
		}
		for len(data) >= messageHeader {
			end := messageHeader + int(binary.BigEndian.Uint32(data[1:]))
			if len(data) < end {
				break
			}
			show(data[messageHeader:end], data[0] == 1)
			data = data[end:]
		}
		pass(frame)
	}
}

func unpack(message []byte, compressed bool, into proto.Message) error {
	if compressed {
		plain, err := gzip.NewReader(bytes.NewReader(message))
		if err != nil {
			return err
		}
		if message, err = io.ReadAll(plain); err != nil {
			return err
		}
	}
	return proto.Unmarshal(message, into)
}

// tap records the tasks on a circuit that may write, and lets faults at them.
// It notes when a grant passes, and does not believe what the grant says.
type tap struct {
	world   *world
	circuit *circuit
	// index is into the history's tasks, by id. The history's lock covers it.
	index map[uint64]int
}

func newTap(w *world, c *circuit) *tap { return &tap{world: w, circuit: c, index: map[uint64]int{}} }

func (t *tap) tasks(message []byte, compressed bool) {
	w, c, batch := t.world, t.circuit, &agentv1.Tasks{}
	w.check(unpack(message, compressed, batch))
	if batch.GetWelcome() != nil {
		c.agent.welcomes.Add(1)
	}
	for _, task := range batch.GetTasks() {
		if task.GetGrant() == nil {
			continue
		}
		ref, claim := task.GetApply().GetRef(), task.GetApply().GetClaim()
		if task.GetDelete() != nil {
			ref, claim = task.GetDelete().GetRef(), task.GetDelete().GetClaim()
		}
		o := history.Object{Cluster: c.agent.cluster, Kind: ref.GetKind().GetKind(), Name: ref.GetName()}
		lineage, holder := path.Base(claim.GetOwner()), ""
		w.edit(func(h *history.History) {
			if ref != nil {
				t.index[task.GetId()], holder = len(h.Tasks), history.Holder(h, lineage)
				h.Tasks = append(h.Tasks, history.Task{Object: o, Lineage: lineage, Via: c.replica.name})
			}
			if i, ok := t.index[task.GetId()]; ok {
				h.Tasks[i].Grants = append(h.Tasks[i].Grants, w.now())
			}
		})
		for _, r := range w.replicas {
			if r.name == holder {
				t.aim(o, r)
			}
		}
	}
}

func (t *tap) aim(o history.Object, sender *replica) {
	t.circuit.agent.senders.Store(o, sender)
	for l := range t.world.aimAtTask {
		if aim := t.world.aimAtTask[l].get(); aim != nil {
			aim(t.circuit, sender)
		}
	}
}

func (t *tap) reports(message []byte, compressed bool) {
	w, batch := t.world, &agentv1.Reports{}
	w.check(unpack(message, compressed, batch))
	w.edit(func(h *history.History) {
		for _, report := range batch.GetReports() {
			if i, ok := t.index[report.GetId()]; ok {
				h.Tasks[i].Reported = w.now()
			}
		}
	})
}
