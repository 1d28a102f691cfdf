// Served for whatever script a page of another release asks for. It imports nothing, and never returns.

dispatchEvent(new Event("reloading"));
location.reload();
await new Promise(() => {});

export {};
