// Command orchestrator drives mcsync as ONAP's and EMCO's orchestrators do. It
// writes a tree to etcd, passes the tree's id to InstallApp, and follows the
// status in etcd.
//
// Start `mcsync sandbox`, source the env file that it names, and then:
//
//	go run ./examples/orchestrator -clusters c1,c2
//	go run ./examples/orchestrator -uninstall ID
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/mcsync/mcsync/appcontext"
	"github.com/mcsync/mcsync/proto/installapp"
)

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:], log.New(os.Stdout, "", 0)); err != nil {
		log.Fatal("orchestrator: ", err)
	}
}

func run(args []string, out *log.Logger) (err error) {
	flags := flag.NewFlagSet("orchestrator", flag.ExitOnError)
	server := flags.String("server", cmp.Or(os.Getenv("MCSYNC_SERVER"), "127.0.0.1:9031"), "`address` of the mcsync server")
	endpoints := flags.String("etcd", cmp.Or(os.Getenv("ETCDCTL_ENDPOINTS"), "127.0.0.1:2379"), "`endpoints` of the server's etcd")
	clusters := flags.String("clusters", "c1,c2,c3", "`names` of the clusters to install on")
	uninstall := flags.String("uninstall", "", "uninstall and delete the context with this `id` instead")
	timeout := flags.Duration("timeout", 5*time.Minute, "how long to wait")
	if err := flags.Parse(args); err != nil {
		return err
	}

	etcd, err := clientv3.New(clientv3.Config{Endpoints: strings.Split(*endpoints, ",")})
	if err != nil {
		return fmt.Errorf("etcd at %s: %w", *endpoints, err)
	}
	defer func() { err = errors.Join(err, etcd.Close()) }()
	conn, err := grpc.NewClient(*server, grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		return fmt.Errorf("server at %s: %w", *server, err)
	}
	defer func() { err = errors.Join(err, conn.Close()) }()

	ctx, cancel := context.WithTimeout(context.Background(), *timeout)
	defer cancel()
	o := orchestrator{store: appcontext.NewStore(etcd), server: installapp.NewInstallappClient(conn), out: out}
	if *uninstall != "" {
		return o.uninstall(ctx, appcontext.ID(*uninstall))
	}
	return o.install(ctx, greeter(strings.Split(*clusters, ",")))
}
