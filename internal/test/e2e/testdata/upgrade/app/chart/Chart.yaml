apiVersion: v2
name: vault
version: 1.0.0
