// Package emco reads what the original rsync of ONAP and EMCO reads: its
// config.json, its variables, and the kubeconfigs in the orchestrator's MongoDB.
package emco

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxConfigBytes = 1 << 20

// Config is the original's settings, with its defaults filled in.
type Config struct {
	// Port is where the orchestrator calls. CertFile and KeyFile are empty without TLS.
	Port, CertFile, KeyFile string
	Etcd                    EtcdConfig
	Mongo                   MongoConfig
	// LogLevel is debug, info, warn or error, or is empty if the file names none.
	LogLevel string
	// Warnings are about settings that do not do what they seem to.
	Warnings []string
}

// EtcdConfig is the orchestrator's etcd.
type EtcdConfig struct {
	Address, CAFile, CertFile, KeyFile string
	Username, Password                 string
}

// file is config.json, less the keys that mean nothing here.
type file struct {
	EtcdIP     string `json:"etcd-ip"`
	EtcdCert   string `json:"etcd-cert"`
	EtcdKey    string `json:"etcd-key"`
	EtcdCAFile string `json:"etcd-ca-file"`
	DatabaseIP string `json:"database-ip"`
	EnableTLS  string `json:"grpc-enable-tls"`
	ServerCert string `json:"grpc-server-cert"`
	ServerKey  string `json:"grpc-server-key"`
	LogLevel   string `json:"log-level"`
	// MaxRetries is only warned of, so a number will do too.
	MaxRetries json.RawMessage `json:"max-retries"`
}

var logLevels = map[string]string{
	"": "", "trace": "debug", "debug": "debug", "info": "info", "warn": "warn", "warning": "warn", "error": "error", "fatal": "error", "panic": "error",
}

// Load reads config.json and the variables. Its errors quote no password.
func Load(path string, getenv func(string) string) (Config, error) {
	var c Config
	f, err := readFile(path)
	if err == nil {
		err = c.takeFile(f)
	}
	if err != nil {
		return Config{}, fmt.Errorf("%s: %w", path, err)
	}
	return c, c.takeVariables(getenv)
}

func readFile(path string) (f file, err error) {
	var data []byte
	opened, err := os.Open(path)
	if err == nil {
		defer opened.Close()
		data, err = io.ReadAll(io.LimitReader(transform.NewReader(opened, unicode.BOMOverride(unicode.UTF8.NewDecoder())), maxConfigBytes+1))
	}
	switch {
	case err != nil:
		return f, cmp.Or(errors.Unwrap(err), err) // less the path
	case len(data) > maxConfigBytes:
		return f, fmt.Errorf("it is larger than %d MiB", maxConfigBytes>>20)
	case !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")):
		return f, errors.New("it is not a JSON object")
	}
	err = json.Unmarshal(data, &f)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return f, fmt.Errorf("%s must be a string, in quotes", wrong.Field)
	}
	if broken, ok := errors.AsType[*json.SyntaxError](err); ok {
		return f, fmt.Errorf("line %d: this is not valid JSON", 1+bytes.Count(data[:max(broken.Offset-1, 0)], []byte("\n")))
	}
	return f, err
}

func (c *Config) takeFile(f file) (err error) {
	c.Etcd = EtcdConfig{CAFile: f.EtcdCAFile, CertFile: f.EtcdCert, KeyFile: f.EtcdKey}
	if c.Etcd.Address, err = address("etcd-ip", f.EtcdIP, "2379"); err != nil {
		return err
	}
	if c.Mongo.Address, err = address("database-ip", f.DatabaseIP, "27017"); err != nil {
		return err
	}
	var known bool
	if c.LogLevel, known = logLevels[strings.ToLower(f.LogLevel)]; !known {
		return fmt.Errorf("log-level is %.40q; choose from debug, info, warn and error", f.LogLevel)
	}
	// The orchestrator decides by the same word whether it calls with TLS.
	switch {
	case strings.Contains(f.EnableTLS, "enable"):
		if c.CertFile, c.KeyFile = f.ServerCert, f.ServerKey; c.CertFile == "" || c.KeyFile == "" {
			return errors.New("grpc-enable-tls needs both grpc-server-cert and grpc-server-key")
		}
	case f.EnableTLS != "" && !strings.Contains(f.EnableTLS, "disable"):
		c.warn(`grpc-enable-tls is %.40q, so there is no TLS; only "enable" turns it on`, f.EnableTLS)
	}
	if n, err := strconv.Atoi(strings.Trim(string(f.MaxRetries), `"`)); err == nil && n >= 0 {
		c.warn("max-retries is ignored, and a cluster that is down is retried until it is back; --run-deadline sets a limit")
	}
	return nil
}

var hostName = regexp.MustCompile(`^\w[\w.-]*$`)

// address adds the original's fixed port, unless the value has one.
func address(key, value, port string) (string, error) {
	host := cmp.Or(strings.TrimSpace(value), "127.0.0.1")
	if h, p, err := net.SplitHostPort(host); err == nil {
		host, port = h, p
	}
	host = strings.Trim(host, "[]")
	if _, err := netip.ParseAddr(host); err != nil && !hostName.MatchString(host) || !isPort(port) {
		// It is not quoted, since a URL may hold a password.
		return "", fmt.Errorf("%s must be a host's name or address, with or without a port, and no URL", key)
	}
	return net.JoinHostPort(host, port), nil
}

func isPort(text string) bool {
	_, err := strconv.ParseUint(text, 10, 16)
	return err == nil
}

func (c *Config) takeVariables(getenv func(string) string) error {
	name := strings.ToUpper(cmp.Or(getenv("RSYNC_NAME"), "rsync")) + "_SERVICE_PORT"
	if c.Port = cmp.Or(strings.TrimSpace(getenv(name)), "9031"); !isPort(c.Port) {
		return fmt.Errorf("%s is %.40q, which is no port number", name, c.Port)
	}
	c.Etcd.Username, c.Etcd.Password = c.login(getenv, "CONTEXTDB_EMCO_")
	c.Mongo.Username, c.Mongo.Password = c.login(getenv, "DB_EMCO_")
	c.Mongo.DataKey = getenv("EMCO_DATA_KEY")
	return nil
}

func (c *Config) login(getenv func(string) string, prefix string) (username, password string) {
	username, password = getenv(prefix+"USERNAME"), getenv(prefix+"PASSWORD")
	if (username == "") != (password == "") {
		c.warn("only one of %sUSERNAME and %[1]sPASSWORD is set, so neither is used", prefix)
		return "", ""
	}
	return username, password
}

func (c *Config) warn(format string, args ...any) {
	c.Warnings = append(c.Warnings, fmt.Sprintf(format, args...))
}
