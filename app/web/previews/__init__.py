"""The pictures that chats and other sites show for a link to a deal."""
