package helm

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"strings"
	"testing"
	"time"
)

const endless = `{{ $n := until 10000 }}{{ range $n }}{{ range $n }}{{ range $n }}{{ end }}{{ end }}{{ end }}`

func tgz(t *testing.T, c Chart) string {
	var b bytes.Buffer
	zipped, err := gzip.NewWriterLevel(&b, gzip.BestSpeed)
	w := tar.NewWriter(zipped)
	for name, content := range c {
		err = errors.Join(err, w.WriteHeader(&tar.Header{Name: "chart/" + name, Size: int64(len(content))}))
		_, writeErr := w.Write(content)
		err = errors.Join(err, writeErr)
	}
	if err := errors.Join(err, w.Close(), zipped.Close()); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestLimits(t *testing.T) {
	small := Limits{Memory: 64 << 20}
	for name, c := range map[string]struct {
		limits         Limits
		template, want string
	}{
		"time":           {Limits{Time: time.Second}, endless, "longer than the limit of 1s"},
		"growth":         {small, `{{ $s := "x" }}{{ range until 40 }}{{ $s = print $s $s }}{{ end }}`, "memory than the limit of 64 MiB"},
		"one allocation": {small, `{{ repeat 10000000000 "x" | len }}`, "memory than the limit of 64 MiB"},
		"cyclic value":   {Limits{}, `{{ $d := dict }}{{ $_ := set $d "d" $d }}{{ $d }}`, "recurses without end"},
		"output":         {Limits{Output: 1000}, `{{ repeat 1001 "x" }}`, "limit of 1000 bytes"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRenderer(t, c.limits)
			wantFault(t, r, jobOf(c.template), c.want)
			wantText(t, r, jobOf("next"), "next")
		})
	}
}

func TestGarbageIsNotCharged(t *testing.T) {
	wantText(t, newRenderer(t, Limits{Memory: 128 << 20}), jobOf(`{{ range until 500 }}{{ $_ := repeat 1000000 "x" }}{{ end }}ok`), "ok")
}

func TestArchivesShareOneLimit(t *testing.T) {
	r := newRenderer(t, Limits{})
	half := tgz(t, chartOf("zeros", strings.Repeat("0", MaxChartSize/2)))
	wantFault(t, r, jobOf("", "charts/a.tgz", half, "charts/b/Chart.yaml", metadata("b"), "charts/b/charts/c.tgz", half), "limit of 100 MiB")
	wantFault(t, r, Job{Chart: Chart{"big": make([]byte, MaxChartSize)}}, "limit of 100 MiB")

	nested := chartOf()
	for range maxNesting + 1 {
		nested = chartOf("charts/web.tgz", tgz(t, nested))
	}
	wantFault(t, r, Job{Chart: nested}, "nested more than 16 deep")
}

func TestSparseFilesCountInFull(t *testing.T) {
	// Go will not write the records of a sparse file, so they are renamed afterwards.
	var plain, zipped bytes.Buffer
	w := tar.NewWriter(&plain)
	err := errors.Join(w.WriteHeader(&tar.Header{Name: "chart/holes", PAXRecords: map[string]string{
		"XXX.sparse.size": "1000000", "XXX.sparse.numblocks": "1", "XXX.sparse.map": "0,0",
	}}), w.Close())
	z := gzip.NewWriter(&zipped)
	_, writeErr := z.Write(bytes.ReplaceAll(plain.Bytes(), []byte("XXX"), []byte("GNU")))
	if err := errors.Join(err, writeErr, z.Close()); err != nil {
		t.Fatal(err)
	}
	u := unpacker{left: 100000}
	if _, err := u.archive(zipped.Bytes(), 0); !errors.Is(err, errTooLarge) {
		t.Errorf("got %v", err)
	}
}
