package emco

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
	"go.mongodb.org/mongo-driver/v2/x/mongo/driver"

	"github.com/mcsync/mcsync/rsync"
)

const (
	// selectTimeout is how long a lookup waits for a MongoDB that is down.
	selectTimeout = 2 * time.Second
	// heartbeat is long because a lookup that finds no server has the driver look at once.
	heartbeat = time.Hour
	// shunFor spares MongoDB's log a failed login with each lookup.
	shunFor = 10 * time.Minute
	// MongoDB's codes for a missing right, and for a wrong login.
	codeUnauthorized, codeAuthenticationFailed = 13, 18
)

// MongoConfig is the orchestrator's MongoDB.
type MongoConfig struct {
	Address, Username, Password string
	// DataKey decrypts the kubeconfigs that are encrypted.
	DataKey string
}

// Mongo reads kubeconfigs from the orchestrator's MongoDB. It never writes, and is safe for concurrent use.
type Mongo struct {
	config    MongoConfig
	databases []*database
}

// database has a client of its own, because a login is checked against the database that it is for.
type database struct {
	*mongo.Database
	layouts []layout
	// shunned is when it last refused a login that the other database took.
	shunned atomic.Pointer[time.Time]
}

// NewMongo succeeds whether or not MongoDB is up.
func NewMongo(config MongoConfig) (*Mongo, error) {
	m := &Mongo{config: config}
	for _, d := range databases {
		settings := options.Client().SetHosts([]string{config.Address}).SetAppName("mcsync").SetMaxPoolSize(16).
			SetServerSelectionTimeout(selectTimeout).SetHeartbeatInterval(heartbeat).SetServerMonitoringMode(options.ServerMonitoringModePoll)
		if config.Username != "" {
			settings.SetAuth(options.Credential{AuthMechanism: "SCRAM-SHA-256", AuthSource: d.name, Username: config.Username, Password: config.Password})
		}
		client, err := mongo.Connect(settings)
		if err != nil {
			m.Close(context.Background())
			// The driver's error quotes a password that SCRAM cannot take.
			return nil, fmt.Errorf("MongoDB at %s: its address, DB_EMCO_USERNAME or DB_EMCO_PASSWORD has a character that is not allowed", config.Address)
		}
		m.databases = append(m.databases, &database{Database: client.Database(d.name), layouts: d.layouts})
	}
	return m, nil
}

// Close drops the connections.
func (m *Mongo) Close(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	for _, db := range m.databases {
		_ = db.Client().Disconnect(ctx) // nothing was written
	}
}

// Kubeconfig is for [rsync.Config.Kubeconfigs]. Its errors quote no credential.
func (m *Mongo) Kubeconfig(ctx context.Context, query rsync.KubeconfigQuery) ([]byte, error) {
	if strings.Count(query.Cluster, "+") != 1 {
		return nil, nil // no orchestrator has such a name
	}
	field, err := m.find(ctx, query)
	if err != nil || field.IsZero() {
		return nil, err
	}
	text, ok := field.StringValueOK()
	if !ok {
		return nil, invalid("it is not stored as text; register the cluster with the orchestrator again")
	}
	return decode(text, m.config.DataKey)
}

// find passes over a database that refuses the login, since an orchestrator's user exists only in its own.
func (m *Mongo) find(ctx context.Context, query rsync.KubeconfigQuery) (field bson.RawValue, err error) {
	var refusing []*database
	var accepted bool
	for _, db := range m.databases {
		if since := db.shunned.Load(); since != nil && time.Since(*since) < shunFor {
			continue
		}
		switch field, err = db.find(ctx, query); {
		case refusal(err):
			refusing = append(refusing, db)
			continue
		case err != nil:
			return field, m.explain(err)
		}
		if accepted = true; !field.IsZero() {
			break
		}
	}
	if !accepted {
		for _, db := range m.databases {
			db.shunned.Store(nil)
		}
		return field, fmt.Errorf("MongoDB at %s refuses the login; check DB_EMCO_USERNAME and DB_EMCO_PASSWORD", m.config.Address)
	}
	for _, db := range refusing {
		db.shunned.Store(new(time.Now()))
	}
	return field, nil
}

func (db *database) find(ctx context.Context, query rsync.KubeconfigQuery) (field bson.RawValue, err error) {
	for _, l := range db.layouts {
		if field, err = l.find(ctx, db.Database, query); err != nil || !field.IsZero() {
			break
		}
	}
	return field, err
}

func refusal(err error) bool {
	if e, ok := errors.AsType[mongo.ServerError](err); ok {
		return e.HasErrorCode(codeUnauthorized) || e.HasErrorCode(codeAuthenticationFailed)
	}
	e, ok := errors.AsType[driver.Error](err)
	return ok && e.Code == codeAuthenticationFailed
}

// explain leaves out the driver's account of the topology, which differs each time.
func (m *Mongo) explain(err error) error {
	if mongo.IsTimeout(err) || mongo.IsNetworkError(err) {
		return fmt.Errorf("MongoDB at %s does not answer", m.config.Address)
	}
	return fmt.Errorf("MongoDB at %s: %w", m.config.Address, err)
}
