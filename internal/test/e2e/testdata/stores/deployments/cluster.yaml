- apiVersion: v1
  data:
    key: login throw-away
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 5ad7298472511109af572f3585d30b58d20cdbe7aa2f751ab614e5bd65a543b1
        mcsync.io/owners: z6lizyva/suite-fvcawfzq
    labels:
        emco/deployment-id: suite-fvcawfzq-db
    name: db
    namespace: stored
    uid: c082a9ef-e1a6-43b2-89cc-a41c12886b0e
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: a7d402f53e59c3fa5682f58871b35049f12bc2b0e94dc1d6b02aba97ca696ab6
        mcsync.io/owners: z6lizyva/plain-26nl2axh
    labels:
        emco/deployment-id: plain-26nl2axh-plain
    name: plain
    namespace: stored
    uid: 644b5c4c-9bb2-4d6d-bd79-93c5852e7e35
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 1b87f0e612430433eac10b0929e4fb9ebf19d8dde84a844910fb79f7b479b1cc
        mcsync.io/owners: z6lizyva/shop-nzkgg5zw
    labels:
        emco/deployment-id: shop-nzkgg5zw-shop
    name: shop
    namespace: stored
    uid: 643e828d-82d9-432e-b42b-c84e13c4b002
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: ce3e09e3542e66cb705d86ace6e4aefdcee1d8e6c68291bde8243ad0031b13ed
        mcsync.io/owners: z6lizyva/4711
    labels:
        emco/deployment-id: 4711-theirs
    name: theirs
    namespace: stored
    uid: bcfdfe34-58fd-4c70-b88b-13f3a65c8214
- apiVersion: v1
  data:
    key: salut from lyon
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 349b1e978e77d56a39f63146991691eba9dafd3d701a8bba144b1f9aaec1a32e
        mcsync.io/owners: z6lizyva/suite-fvcawfzq
    labels:
        emco/deployment-id: suite-fvcawfzq-web
    name: web
    namespace: stored
    uid: ba3ad6db-15e2-459d-95c0-bf0297b873b3
- apiVersion: v1
  data:
    key: dGhyb3ctYXdheS0y
  kind: Secret
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 66ff2ca4de3128c639c0021c00887796140590dfa14103b251350385d4e1d4e8
        mcsync.io/owners: z6lizyva/shop-nzkgg5zw
    labels:
        emco/deployment-id: shop-nzkgg5zw-shop
    name: shop
    namespace: stored
    uid: 75472f60-1ba6-4bef-8579-5dda080197d7
  type: Opaque
