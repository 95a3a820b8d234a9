package cli

import (
	"fmt"
	"io"
	"time"

	"github.com/sirupsen/logrus"
	"github.com/spf13/cobra"
)

// logFlags are those of a command that runs until it is stopped.
type logFlags struct{ level, format string }

func (l *logFlags) add(cmd *cobra.Command) {
	l.level, l.format = "info", "text"
	addChoice(cmd, &l.level, "log-level", "", "least severe level to log", "debug", "info", "warn", "error")
	addChoice(cmd, &l.format, "log-format", "", "how to write each line of the log", "text", "json")
}

func (l logFlags) logger(w io.Writer) *logrus.Logger {
	level, _ := logrus.ParseLevel(l.level) // The flag takes no other words.
	log := newLogger(w, level)
	if l.format == "json" {
		log.SetFormatter(jsonLines{&logrus.JSONFormatter{TimestampFormat: time.RFC3339Nano, DisableHTMLEscape: true}})
	}
	return log
}

func newLogger(w io.Writer, level logrus.Level) *logrus.Logger {
	log := logrus.New()
	log.SetOutput(w)
	log.SetLevel(level)
	// The coloured layout does not quote messages, and differs from what a log file gets.
	log.SetFormatter(&logrus.TextFormatter{DisableColors: true})
	return log
}

// jsonLines gives a duration in seconds, and a code or an address as the text format spells it.
type jsonLines struct{ logrus.Formatter }

func (j jsonLines) Format(entry *logrus.Entry) ([]byte, error) {
	plain := *entry
	plain.Data = make(logrus.Fields, len(entry.Data))
	for key, value := range entry.Data {
		switch v := value.(type) {
		case time.Duration:
			value = v.Seconds()
		case fmt.Stringer:
			value = fmt.Sprint(v)
		}
		plain.Data[key] = value
	}
	return j.Formatter.Format(&plain)
}
