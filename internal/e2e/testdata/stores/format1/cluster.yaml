- apiVersion: v1
  data:
    key: login throw-away
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 5ad7298472511109af572f3585d30b58d20cdbe7aa2f751ab614e5bd65a543b1
        mcsync.io/owners: s4ozat6k/suite-56ncs2sj
    labels:
        emco/deployment-id: suite-56ncs2sj-db
    name: db
    namespace: stored
    uid: a692639c-8faa-4541-ae60-1220670a2b35
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: a7d402f53e59c3fa5682f58871b35049f12bc2b0e94dc1d6b02aba97ca696ab6
        mcsync.io/owners: s4ozat6k/plain-izs5pm3p
    labels:
        emco/deployment-id: plain-izs5pm3p-plain
    name: plain
    namespace: stored
    uid: 6ac3bb67-a985-404f-a558-04f674ba7a8d
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 1b87f0e612430433eac10b0929e4fb9ebf19d8dde84a844910fb79f7b479b1cc
        mcsync.io/owners: s4ozat6k/shop-f2zoazib
    labels:
        emco/deployment-id: shop-f2zoazib-shop
    name: shop
    namespace: stored
    uid: d83e5995-8c60-43c5-822f-ffe6006d252c
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: ce3e09e3542e66cb705d86ace6e4aefdcee1d8e6c68291bde8243ad0031b13ed
        mcsync.io/owners: s4ozat6k/4711
    labels:
        emco/deployment-id: 4711-theirs
    name: theirs
    namespace: stored
    uid: 8957ff43-017c-4427-8225-7d51edc3e942
- apiVersion: v1
  data:
    key: salut from lyon
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 349b1e978e77d56a39f63146991691eba9dafd3d701a8bba144b1f9aaec1a32e
        mcsync.io/owners: s4ozat6k/suite-56ncs2sj
    labels:
        emco/deployment-id: suite-56ncs2sj-web
    name: web
    namespace: stored
    uid: 1c908756-f4fb-45e4-92f0-ed603695fb75
- apiVersion: v1
  data:
    key: dGhyb3ctYXdheS0y
  kind: Secret
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 66ff2ca4de3128c639c0021c00887796140590dfa14103b251350385d4e1d4e8
        mcsync.io/owners: s4ozat6k/shop-f2zoazib
    labels:
        emco/deployment-id: shop-f2zoazib-shop
    name: shop
    namespace: stored
    uid: 44f9d2d8-878a-4cbe-8a9b-4094e6fd1d27
  type: Opaque
