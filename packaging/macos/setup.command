#!/bin/sh
# Double-click this file. The settings and the games are kept beside it.
cd "$(dirname "$0")" && exec ./makruk setup
