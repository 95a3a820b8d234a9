package server_test

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"

	"github.com/mcsync/mcsync/internal/model/bundle"
	"github.com/mcsync/mcsync/internal/server/wire"
	te "github.com/mcsync/mcsync/internal/test/testenv"
	v1 "github.com/mcsync/mcsync/proto/mcsync/v1"
)

const appFile = "{apiVersion: mcsync/v1, kind: CompositeApp, name: shop, apps: [{name: web, clusters: [east], manifests: [web]}]}"

// upload sends a header, and the chunks that answer makes of what is missing.
func (f *fixture) upload(b *v1.Bundle, answer func(missing []string) []*v1.Chunk) (*v1.Context, error) {
	f.Helper()
	stream := must(v1.NewBundleServiceClient(f.conn).Apply(f.Context()))(f)
	// Recv reports whatever goes wrong with these.
	_ = stream.Send(&v1.BundleServiceApplyRequest{Part: &v1.BundleServiceApplyRequest_Header{Header: &v1.ApplyHeader{Bundle: b}}})
	first, err := stream.Recv()
	if err != nil {
		return nil, err
	}
	for _, chunk := range answer(first.GetMissing().GetSha256()) {
		_ = stream.Send(&v1.BundleServiceApplyRequest{Part: &v1.BundleServiceApplyRequest_Chunk{Chunk: chunk}})
	}
	_ = stream.CloseSend()
	last, err := stream.Recv()
	return last.GetContext(), err
}

func TestInlineFilesNeedOneMessage(t *testing.T) {
	f := start(t)
	stream := must(v1.NewBundleServiceClient(f.conn).Render(t.Context()))(t)
	header := &v1.RenderHeader{Bundle: &v1.Bundle{AppFile: "app.yaml", Files: []*v1.BundleFile{
		{Name: "app.yaml", Content: []byte(appFile)}, {Name: "web/a.yaml", Content: []byte(te.ConfigMap("a", "1"))}, {Name: "web/empty.yaml"},
	}}}
	must(header, stream.Send(&v1.BundleServiceRenderRequest{Part: &v1.BundleServiceRenderRequest_Header{Header: header}}))(t)
	must(header, stream.CloseSend())(t)
	missing, group, object := must(stream.Recv())(t).GetMissing(), must(stream.Recv())(t).GetRendering(), must(stream.Recv())(t).GetObject()
	if _, err := stream.Recv(); !errors.Is(err, io.EOF) || missing == nil || len(missing.GetSha256()) > 0 ||
		group.GetApp() != "web" || !strings.Contains(object.GetManifest(), `"ConfigMap"`) {
		t.Errorf("got %v, %v, %v, %v", missing, group, object, err)
	}
}

func TestBadUploadsAreRefused(t *testing.T) {
	f := start(t)
	abc := bundle.Digest([]byte("abc"))
	file := func(name string, size int64, digest string) *v1.BundleFile {
		return &v1.BundleFile{Name: name, Size: size, Sha256: digest}
	}
	one := []*v1.BundleFile{file("a", 3, abc)}
	for want, tt := range map[string]struct {
		files []*v1.BundleFile
		chunk *v1.Chunk
	}{
		"the limit is 64 MiB":       {files: []*v1.BundleFile{file("a", 1<<62, abc), file("b", 1<<62, abc)}},
		"the limit is 20000":        {files: slices.Repeat(one, bundle.MaxFiles+1)},
		"listed twice":              {files: slices.Repeat(one, 2)},
		"give its size":             {files: []*v1.BundleFile{file("a", -1, abc)}},
		"SHA-256 in hex":            {files: []*v1.BundleFile{file("a", 3, "abc")}},
		"and another size":          {files: []*v1.BundleFile{one[0], file("b", 4, abc)}},
		"that size and SHA-256":     {files: []*v1.BundleFile{{Name: "a", Sha256: abc, Content: []byte("abd")}}},
		"after 2 of its 3 bytes":    {one, &v1.Chunk{Sha256: abc, Data: []byte("ab")}},
		"longer than the 3 bytes":   {one, &v1.Chunk{Sha256: abc, Data: []byte("abcd")}},
		"does not have the SHA-256": {one, &v1.Chunk{Sha256: abc, Data: []byte("abd")}},
		"was not asked for":         {one, &v1.Chunk{Sha256: "other", Data: []byte("abc")}},
		"a chunk of 1 to":           {one, &v1.Chunk{Sha256: abc, Data: bytes.Repeat([]byte("a"), wire.MaxChunkBytes+1)}},
		"has no app file":           {one, &v1.Chunk{Sha256: abc, Data: []byte("abc")}},
	} {
		_, err := f.upload(&v1.Bundle{Name: "shop", AppFile: "app.yaml", Files: tt.files}, func([]string) []*v1.Chunk { return []*v1.Chunk{tt.chunk} })
		expect(t, err, codes.InvalidArgument, want)
	}
	_, err := f.upload(nil, nil)
	expect(t, err, codes.InvalidArgument, "must be a header")
}

func TestOnlyNewContentIsAskedFor(t *testing.T) {
	f := start(t)
	b := &bundle.Bundle{Name: "shop", AppFile: "app.yaml", Files: map[string][]byte{
		"app.yaml": []byte(appFile), "web/a.yaml": []byte(te.ConfigMap("a", "1")), "one": []byte("twin"), "two": []byte("twin"),
	}}
	apply := func(revision int64, want ...string) {
		t.Helper()
		var asked []string
		c := must(f.upload(wire.FromBundle(b), func(missing []string) (chunks []*v1.Chunk) {
			names := slices.Sorted(maps.Keys(b.Files))
			for _, digest := range missing {
				name := names[slices.IndexFunc(names, func(name string) bool { return bundle.Digest(b.Files[name]) == digest })]
				asked = append(asked, name)
				for data := range slices.Chunk(b.Files[name], 7) {
					chunks = append(chunks, &v1.Chunk{Sha256: digest, Data: data})
				}
			}
			return chunks
		}))(t)
		if slices.Sort(asked); c.GetRevision() != revision || !slices.Equal(asked, want) {
			t.Errorf("revision %d asked for %v; want %d and %v", c.GetRevision(), asked, revision, want)
		}
	}
	apply(1, "app.yaml", "one", "web/a.yaml")
	apply(1)
	b.Files["web/a.yaml"] = []byte(te.ConfigMap("a", "2"))
	apply(2, "web/a.yaml")
}

func TestApplyTakesASelector(t *testing.T) {
	apps := []*v1.App{{Name: "web", ClusterSelector: "tier=edge", Files: []*v1.File{{Content: []byte(te.ConfigMap("a", "1"))}}}}
	_, err := start(t).Apply(t.Context(), &v1.ApplyRequest{Name: "shop", Apps: apps})
	expect(t, err, codes.InvalidArgument, `"tier=edge" matches none`)
}
