package testenv

import (
	"context"
	"net"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
	"go.mongodb.org/mongo-driver/v2/mongo/writeconcern"
)

// MongoServer is a mongod that belongs to one test, and that asks for a login.
// Call Stop and Start from the test's own goroutine.
type MongoServer struct {
	// Address is its host and port, which never change.
	Address string

	tb           testing.TB
	program, dir string
	admin        *mongo.Client
	cmd          *exec.Cmd // nil while stopped
}

// Mongo starts an empty mongod that ends with the test. If there is no such
// program it skips the test, or fails it when $CI is set.
func Mongo(tb testing.TB) *MongoServer {
	tb.Helper()
	m := &MongoServer{tb: tb, program: fromConda(tb, "mongod", "MCSYNC_MONGOD", "make mongo"), dir: tb.TempDir()}
	free, err := listen(tb.Context(), "127.0.0.1:0")
	m.must(err)
	m.Address = free.Addr().String()
	m.must(free.Close())
	tb.Cleanup(m.Stop)
	m.Start()

	// The first user may be made without a login.
	m.admin = m.connect(options.Client())
	m.addUser("admin", "admin", "admin", "root")
	m.admin = m.connect(options.Client().SetAuth(options.Credential{Username: "admin", Password: "admin"}))
	return m
}

func (m *MongoServer) must(err error) {
	m.tb.Helper()
	if err != nil {
		m.tb.Fatal(err)
	}
}

func (m *MongoServer) connect(settings *options.ClientOptions) *mongo.Client {
	m.tb.Helper()
	// What is in the journal survives Stop.
	client, err := mongo.Connect(settings.SetHosts([]string{m.Address}).SetTimeout(timeout).SetWriteConcern(writeconcern.Journaled()))
	m.must(err)
	m.tb.Cleanup(func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(m.tb.Context()), time.Second)
		defer cancel()
		_ = client.Disconnect(ctx) // the server may be stopped
	})
	return client
}

// Start starts a stopped server, on the same port and data.
func (m *MongoServer) Start() {
	m.tb.Helper()
	host, port, _ := net.SplitHostPort(m.Address)
	log := filepath.Join(m.dir, "log")
	cmd := exec.CommandContext(context.WithoutCancel(m.tb.Context()), m.program, "--auth", "--bind_ip", host, "--port", port, "--nounixsocket",
		"--dbpath", m.dir, "--logpath", log, "--logappend", "--wiredTigerCacheSizeGB", "0.25", "--setParameter", "diagnosticDataCollectionEnabled=false")
	m.must(cmd.Start())
	m.cmd = cmd
	Eventually(m.tb, "mongod to listen", func() error {
		conn, err := new(net.Dialer).DialContext(m.tb.Context(), "tcp", m.Address)
		if err != nil {
			return err
		}
		return conn.Close()
	})
}

// Stop kills the server, if it runs.
func (m *MongoServer) Stop() {
	if m.cmd != nil {
		_, _ = m.cmd.Process.Kill(), m.cmd.Wait() // they only say that it was killed
		m.cmd = nil
	}
}

// AddReader makes a user that exists in one database, and may only read it.
func (m *MongoServer) AddReader(database, name, password string) {
	m.tb.Helper()
	m.addUser(database, name, password, "read")
}

func (m *MongoServer) addUser(database, name, password, role string) {
	m.tb.Helper()
	command := bson.D{{Key: "createUser", Value: name}, {Key: "pwd", Value: password}, {Key: "roles", Value: []string{role}}}
	m.must(m.admin.Database(database).RunCommand(m.tb.Context(), command).Err())
}

// Put sets fields in the document that has key, and makes it if need be, as an orchestrator does. Both are JSON.
func (m *MongoServer) Put(database, collection, key, fields string) {
	m.tb.Helper()
	var filter, update bson.D
	m.must(bson.UnmarshalExtJSON([]byte(key), false, &filter))
	m.must(bson.UnmarshalExtJSON([]byte(`{"$set":`+fields+`}`), false, &update))
	_, err := m.admin.Database(database).Collection(collection).UpdateOne(m.tb.Context(), filter, update, options.UpdateOne().SetUpsert(true))
	m.must(err)
}
