module github.com/parlor/parlor

go 1.26.0

require (
	golang.org/x/image v0.49.0
	golang.org/x/text v0.45.0
)
