package ledger

import clientv3 "go.etcd.io/etcd/client/v3"

// SameFormat is a guard for others who write under /mcsync/. It holds while the
// store has the format that this server opened.
func (l *Ledger) SameFormat() clientv3.Cmp { return l.sameFormat }
