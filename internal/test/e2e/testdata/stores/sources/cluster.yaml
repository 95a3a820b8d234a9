- apiVersion: v1
  data:
    key: login throw-away
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: e5b370b03b640b3d883bda15e634f28e
        mcsync.io/owners: hvezp4td/suite-6ypjelps
    labels:
        emco/deployment-id: suite-6ypjelps-db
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
          time: "2027-01-01T05:03:15Z"
    name: db
    namespace: stored
    uid: 55ee687c-2d74-4907-a50a-265b525c48a4
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: e8b26404ef96ab95e21a27e8529e34641b39f2a37e5e05bec1a6db2f385c94df
        mcsync.io/owners: hvezp4td/followed-p3dkiu7m
    labels:
        emco/deployment-id: followed-p3dkiu7m-followed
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
          time: "2027-01-01T05:03:16Z"
    name: followed
    namespace: stored
    uid: 8cb5fec9-88d5-40f7-8411-95b8c2a703d2
- apiVersion: v1
  data:
    key: db.example.com
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 8cb4e9c470c8be861bc338f252a2c05de2987a0fabc5fd3be39aa7d2b5c956e6
        mcsync.io/owners: hvezp4td/linked-fvlix5ll
    labels:
        emco/deployment-id: linked-fvlix5ll-giver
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
          time: "2027-01-01T05:03:15Z"
    name: giver
    namespace: stored
    uid: bd20344f-f1f6-4a20-97fe-7dc8268a4c1f
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: a7d402f53e59c3fa5682f58871b35049f12bc2b0e94dc1d6b02aba97ca696ab6
        mcsync.io/owners: hvezp4td/plain-dcxm5d76
    labels:
        emco/deployment-id: plain-dcxm5d76-plain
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
          time: "2027-01-01T05:03:14Z"
    name: plain
    namespace: stored
    uid: 9c3883d3-c545-4bd0-868a-5c97926e03ca
- apiVersion: v1
  data:
    key: "2"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 1b87f0e612430433eac10b0929e4fb9ebf19d8dde84a844910fb79f7b479b1cc
        mcsync.io/owners: hvezp4td/shop-6h2thatp
    labels:
        emco/deployment-id: shop-6h2thatp-shop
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
          time: "2027-01-01T05:03:14Z"
    name: shop
    namespace: stored
    uid: 2d3abfa0-244b-4fa6-8f0f-aba402b7a202
- apiVersion: v1
  data:
    key: throw-away-2 at db.example.com
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 2bf65b5aed0c53c6ecfc2b8c6c8c6ab5
        mcsync.io/owners: hvezp4td/linked-fvlix5ll
    labels:
        emco/deployment-id: linked-fvlix5ll-taker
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
          time: "2027-01-01T05:03:16Z"
    name: taker
    namespace: stored
    uid: b89e5cde-ab55-491e-8fcf-21a0f2f8a7a9
- apiVersion: v1
  data:
    key: "1"
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: ce3e09e3542e66cb705d86ace6e4aefdcee1d8e6c68291bde8243ad0031b13ed
        mcsync.io/owners: hvezp4td/4711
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
          time: "2027-01-01T05:03:50Z"
    name: theirs
    namespace: stored
    uid: 933478ae-0efb-4228-a287-23e134d4af6e
- apiVersion: v1
  data:
    key: salut from lyon
  kind: ConfigMap
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 349b1e978e77d56a39f63146991691eba9dafd3d701a8bba144b1f9aaec1a32e
        mcsync.io/owners: hvezp4td/suite-6ypjelps
        meta.helm.sh/release-name: web
        meta.helm.sh/release-namespace: stored
    labels:
        app.kubernetes.io/managed-by: Helm
        emco/deployment-id: suite-6ypjelps-web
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
          time: "2027-01-01T05:03:15Z"
    name: web
    namespace: stored
    uid: 6147177d-efcd-4843-a93e-4a1c82d3a832
- apiVersion: v1
  data:
    key: dGhyb3ctYXdheS0y
  kind: Secret
  metadata:
    annotations:
        mcsync.io/created: "true"
        mcsync.io/hash: 00f50d859c863dab69f3c56ac5803709
        mcsync.io/owners: hvezp4td/shop-6h2thatp
    labels:
        emco/deployment-id: shop-6h2thatp-shop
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
          time: "2027-01-01T05:03:14Z"
    name: shop
    namespace: stored
    uid: 7d6c71a4-ba86-40d5-8b6b-1d98952abbce
  type: Opaque
