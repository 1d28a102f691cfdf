"""Views as the JSON that the page draws. page/frames.js has their types."""
