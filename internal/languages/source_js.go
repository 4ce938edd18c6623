package languages

import (
	"context"

	"github.com/parlor/parlor/internal/lexicon"
	"github.com/parlor/parlor/internal/webapi"
)

// fetch gets the file that internal/site has put beside the page. The hash keeps
// a browser from using one that it cached for an earlier version.
func (b BuiltIn) fetch(ctx context.Context, progress func(float64)) ([]byte, error) {
	return webapi.Fetch(ctx, "languages/"+b.File()+"?"+b.Hash, func(bytes int) {
		progress(min(1, float64(bytes)/float64(b.Bytes)))
	})
}

func (b BuiltIn) atHand() (*lexicon.Language, bool) { return b.cached() }

func sharingThread(progress func(float64)) func(float64) {
	return webapi.Breathing(webapi.FrameStretch, progress)
}
