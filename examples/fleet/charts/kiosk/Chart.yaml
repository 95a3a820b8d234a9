apiVersion: v2
name: kiosk
description: A web page for a screen in a shop
version: 1.0.0
appVersion: 1.29-alpine
