package fonts

import (
	"context"

	"github.com/parlor/parlor/internal/webapi"
)

// Downloaded tells whether [Load] waits for the network.
const Downloaded = true

// Load returns one of a script's fonts, which internal/site has put beside the page.
func Load(name string) ([]byte, error) { return webapi.Fetch(context.Background(), "fonts/"+name, nil) }
