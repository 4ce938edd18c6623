//go:build !amd64

package main

var addProduct, addRows, blend, gate = addProductPlain, addRowsPlain, blendPlain, gatePlain
