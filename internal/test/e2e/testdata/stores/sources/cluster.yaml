- apiVersion: v1
  data:
    key: login throw-away
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 630a8f4a254d0cbd47ebf3c113ccbe00
        mcsync.io/owners: 64cv5hbq/suite-7okg6qtd
    labels:
        emco/deployment-id: suite-7okg6qtd-db
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2027-01-01T04:32:21Z"
    name: db
    namespace: stored
    uid: 865e464f-2335-464b-bdb2-e260a73742f1
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: e8b26404ef96ab95e21a27e8529e34641b39f2a37e5e05bec1a6db2f385c94df
        mcsync.io/owners: 64cv5hbq/followed-jjnnpdgi
    labels:
        emco/deployment-id: followed-jjnnpdgi-followed
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2027-01-01T04:32:23Z"
    name: followed
    namespace: stored
    uid: c8095fb0-33ae-49b2-a94f-81f9efcbf1f4
- apiVersion: v1
  data:
    key: db.example.com
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 8cb4e9c470c8be861bc338f252a2c05de2987a0fabc5fd3be39aa7d2b5c956e6
        mcsync.io/owners: 64cv5hbq/linked-axasrhas
    labels:
        emco/deployment-id: linked-axasrhas-giver
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2027-01-01T04:32:22Z"
    name: giver
    namespace: stored
    uid: e077aa96-ce00-4106-829b-7f7a8a710fdd
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: a7d402f53e59c3fa5682f58871b35049f12bc2b0e94dc1d6b02aba97ca696ab6
        mcsync.io/owners: 64cv5hbq/plain-6z6tcop5
    labels:
        emco/deployment-id: plain-6z6tcop5-plain
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2027-01-01T04:32:21Z"
    name: plain
    namespace: stored
    uid: fc0cbc13-d58f-4ece-8a39-4b149317479c
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 1b87f0e612430433eac10b0929e4fb9ebf19d8dde84a844910fb79f7b479b1cc
        mcsync.io/owners: 64cv5hbq/shop-lurosggq
    labels:
        emco/deployment-id: shop-lurosggq-shop
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2027-01-01T04:32:21Z"
    name: shop
    namespace: stored
    uid: 347adf54-f0c6-4c25-a43a-27bd59d52f26
- apiVersion: v1
  data:
    key: throw-away-2 at db.example.com
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: ddd1db6d0b8f646fbe5dd62d33fb7618
        mcsync.io/owners: 64cv5hbq/linked-axasrhas
    labels:
        emco/deployment-id: linked-axasrhas-taker
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2027-01-01T04:32:22Z"
    name: taker
    namespace: stored
    uid: 65c8b32b-bff6-4eb7-b985-94c513637e99
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: ce3e09e3542e66cb705d86ace6e4aefdcee1d8e6c68291bde8243ad0031b13ed
        mcsync.io/owners: 64cv5hbq/4711
    labels:
        emco/deployment-id: 4711-theirs
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2027-01-01T04:33:00Z"
    name: theirs
    namespace: stored
    uid: 29860296-76b7-4907-b696-17a852445218
- apiVersion: v1
  data:
    key: salut from lyon
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 349b1e978e77d56a39f63146991691eba9dafd3d701a8bba144b1f9aaec1a32e
        mcsync.io/owners: 64cv5hbq/suite-7okg6qtd
        meta.helm.sh/release-name: web
        meta.helm.sh/release-namespace: stored
    labels:
        app.kubernetes.io/managed-by: Helm
        emco/deployment-id: suite-7okg6qtd-web
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                    f:meta.helm.sh/release-name: {}
                    f:meta.helm.sh/release-namespace: {}
                f:labels:
                    f:app.kubernetes.io/managed-by: {}
                    f:emco/deployment-id: {}
          manager: mcsync
          operation: Apply
          time: "2027-01-01T04:32:21Z"
    name: web
    namespace: stored
    uid: 01cbb195-f92f-47c9-a385-f0328c8c9493
- apiVersion: v1
  data:
    key: dGhyb3ctYXdheS0y
  kind: Secret
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 907c1dbf567a97a1231109f99f0949d9
        mcsync.io/owners: 64cv5hbq/shop-lurosggq
    labels:
        emco/deployment-id: shop-lurosggq-shop
    managedFields:
        - apiVersion: v1
          fieldsType: FieldsV1
          fieldsV1:
            f:data:
                f:key: {}
            f:metadata:
                f:annotations:
                    f:mcsync.io/created: {}
                    f:mcsync.io/hash: {}
                    f:mcsync.io/owners: {}
                f:labels:
                    f:emco/deployment-id: {}
            f:type: {}
          manager: mcsync
          operation: Apply
          time: "2027-01-01T04:32:21Z"
    name: shop
    namespace: stored
    uid: 6116c23b-8005-4561-afa7-b5e38179ea8c
  type: Opaque
