- apiVersion: v1
  data:
    key: login throw-away
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 5ad7298472511109af572f3585d30b58d20cdbe7aa2f751ab614e5bd65a543b1
        mcsync.io/owners: hpj25g2h/suite-2hmn2yvb
    labels:
        emco/deployment-id: suite-2hmn2yvb-db
    name: db
    namespace: stored
    uid: e9c4dcb8-60d8-44bb-b8ee-655e44fbc2b5
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: a7d402f53e59c3fa5682f58871b35049f12bc2b0e94dc1d6b02aba97ca696ab6
        mcsync.io/owners: hpj25g2h/plain-yx4kduyf
    labels:
        emco/deployment-id: plain-yx4kduyf-plain
    name: plain
    namespace: stored
    uid: 51dd0a35-e00d-49ae-85df-93ed95ab4075
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 1b87f0e612430433eac10b0929e4fb9ebf19d8dde84a844910fb79f7b479b1cc
        mcsync.io/owners: hpj25g2h/shop-o2ajddpx
    labels:
        emco/deployment-id: shop-o2ajddpx-shop
    name: shop
    namespace: stored
    uid: a87c0fd5-b245-4fd8-bf47-c316ef38cdb2
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: ce3e09e3542e66cb705d86ace6e4aefdcee1d8e6c68291bde8243ad0031b13ed
        mcsync.io/owners: hpj25g2h/4711
    labels:
        emco/deployment-id: 4711-theirs
    name: theirs
    namespace: stored
    uid: 9b306e1d-6ce6-4b08-a533-875594c3612c
- apiVersion: v1
  data:
    key: salut from lyon
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 349b1e978e77d56a39f63146991691eba9dafd3d701a8bba144b1f9aaec1a32e
        mcsync.io/owners: hpj25g2h/suite-2hmn2yvb
    labels:
        emco/deployment-id: suite-2hmn2yvb-web
    name: web
    namespace: stored
    uid: fde4fb9f-09f3-4f7c-8696-f9f35e508eb0
- apiVersion: v1
  data:
    key: dGhyb3ctYXdheS0y
  kind: Secret
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 66ff2ca4de3128c639c0021c00887796140590dfa14103b251350385d4e1d4e8
        mcsync.io/owners: hpj25g2h/shop-o2ajddpx
    labels:
        emco/deployment-id: shop-o2ajddpx-shop
    name: shop
    namespace: stored
    uid: 372b1dc4-4d63-4811-991f-3de505c77e35
  type: Opaque
