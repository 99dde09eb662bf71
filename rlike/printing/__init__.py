"""R's text layout. Functions here return lines; they neither dispatch nor write."""
