package cli

import (
	"compress/gzip"

	grpcgzip "google.golang.org/grpc/encoding/gzip"
)

// The level is the whole process's, and so is not the library's to choose. One server
// compresses for every agent, so processor time counts for more than the last few bytes.
func init() {
	if err := grpcgzip.SetLevel(gzip.BestSpeed); err != nil {
		panic(err)
	}
}
