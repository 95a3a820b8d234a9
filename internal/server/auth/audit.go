package auth

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/sirupsen/logrus"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

const (
	allowed, denied = "allowed", "denied"
	// maxFieldBytes bounds what a caller can have written to the log.
	maxFieldBytes = 400
)

// auditLog writes to a file, or with none to the server's log.
type auditLog struct {
	path string
	log  logrus.FieldLogger
	mu   sync.Mutex
}

func openAudit(path string, log logrus.FieldLogger) (*auditLog, error) {
	a := &auditLog{path: path, log: log}
	if path != "" {
		if err := a.append(nil); err != nil {
			return nil, fmt.Errorf("audit log: %w", err)
		}
	}
	return a, nil
}

// append opens the file each time, so that it can be rotated by renaming it.
func (a *auditLog) append(line []byte) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	file, err := os.OpenFile(a.path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(line)
	return errors.Join(err, file.Close())
}

func (a *auditLog) unary(ctx context.Context, req any, _ *grpc.UnaryServerInfo, handler grpc.UnaryHandler) (any, error) {
	resp, err := handler(ctx, req)
	a.conclude(CallOf(ctx), err)
	return resp, err
}

func (a *auditLog) stream(srv any, stream grpc.ServerStream, _ *grpc.StreamServerInfo, handler grpc.StreamHandler) error {
	err := handler(srv, stream)
	a.conclude(CallOf(stream.Context()), err)
	return err
}

func (a *auditLog) conclude(c *Call, err error) {
	if code := status.Code(err); code == codes.PermissionDenied || code == codes.Unauthenticated {
		a.record(c, denied, err)
	} else if c.rule.audited && !c.rule.recordedAtOnce() {
		a.record(c, allowed, err)
	}
}

// record gives only a denial's message. Another error's may quote a manifest.
func (a *auditLog) record(c *Call, decision string, err error) {
	t := c.about()
	entry := logrus.Fields{}
	set := func(key string, values ...string) {
		if value := strings.Join(values, ","); value != "" {
			entry[key] = strings.ToValidUTF8(value[:min(len(value), maxFieldBytes)], "")
		}
	}
	if c.subject != nil {
		set("subject", c.subject.Name)
	}
	set("certificate", c.shown.names...)
	set("from", c.shown.address)
	set("call", c.method)
	set("application", t.name)
	set("context", t.contexts...)
	set("clusters", t.clusters...)
	set("plan", t.plan)
	set("options", t.options...)
	if t.revision != 0 {
		set("revision", fmt.Sprint(t.revision))
	}
	if c.method == sourceCall || c.subject != nil && c.subject.anonymous {
		set("author", t.author) // Any other caller is the author, whatever it states.
	}
	set("message", t.message)
	set("decision", decision)
	set("outcome", status.Code(err).String())
	if decision == denied {
		set("reason", status.Convert(err).Message())
	}
	if a.path == "" {
		a.log.WithFields(entry).Info("audit")
		return
	}
	set("time", time.Now().UTC().Format(time.RFC3339Nano))
	line, err := json.Marshal(entry)
	if err == nil {
		err = a.append(append(line, '\n'))
	}
	if err != nil {
		a.log.WithFields(entry).WithError(err).Error("the audit log cannot be written")
	}
}
