import * as z from "zod";

// zod would try to compile its checks as each schema is made, which the page's policy forbids.
z.config({ jitless: true });
