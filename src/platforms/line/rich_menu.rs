//! The rich menu, which LINE keeps under everyone's one-to-one chat with the bot.

use reqwest::header::CONTENT_TYPE;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::api::{Api, Failure};
use crate::chat::{Attachment, Button, Language, Verb, views};
use crate::render::{self, Look, MENU_SIZE};

/// Starts the name of each menu that the bot makes. The rest is a hash of what is in it.
const NAME_PREFIX: &str = "makruk-";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RichMenu {
    rich_menu_id: String,
    #[serde(default)]
    pub name: String,
}

/// The menu that the account shows to everyone.
pub enum DefaultMenu {
    None,
    Own(RichMenu),
    /// The operator's, set through the API.
    Other(RichMenu),
    /// The operator's, set in the Official Account Manager. The API can neither read nor delete it.
    Managed,
}

impl Api {
    pub async fn default_menu(&self) -> Result<DefaultMenu, Failure> {
        let id = match self.call::<RichMenu>(self.get("user/all/richmenu")).await {
            Ok(default) => default.rich_menu_id,
            Err(Failure::Refused { status: 404, .. }) => return Ok(DefaultMenu::None),
            Err(Failure::Refused { status: 403, .. }) => return Ok(DefaultMenu::Managed),
            Err(failure) => return Err(failure),
        };
        let menu: RichMenu = self.call(self.get(&format!("richmenu/{id}"))).await?;
        let is_own = menu.name.starts_with(NAME_PREFIX);
        Ok(if is_own { DefaultMenu::Own(menu) } else { DefaultMenu::Other(menu) })
    }

    /// Makes today's menu the account's default, unless the operator has set one of their own.
    pub(super) async fn install_rich_menu(&self, language: Language) -> Result<(), Failure> {
        match self.default_menu().await? {
            DefaultMenu::Other(_) | DefaultMenu::Managed => Ok(()),
            old => self.replace_default_menu(old, language).await,
        }
    }

    /// The bot's own older menu is deleted. The operator's is only no longer shown.
    pub async fn replace_default_menu(
        &self,
        old: DefaultMenu,
        language: Language,
    ) -> Result<(), Failure> {
        let buttons = views::room::persistent_menu(language);
        let labels = buttons.each_ref().map(|button| button.label.clone());
        let draw = move || render::menu(labels.each_ref().map(String::as_str), Look::default());
        // It is slow to draw, and this task also takes every new connection.
        let Ok(picture) = tokio::task::spawn_blocking(draw).await else { return Ok(()) };
        let mut menu = definition(&buttons, language);
        let hash = Sha256::new().chain_update(menu.to_string()).chain_update(&picture).finalize();
        let name = format!("{NAME_PREFIX}{}", hex::encode(&hash[..8]));

        let outdated = match old {
            DefaultMenu::Own(own) if own.name == name => return Ok(()),
            DefaultMenu::Own(own) => Some(own),
            DefaultMenu::None | DefaultMenu::Other(_) | DefaultMenu::Managed => None,
        };
        menu["name"] = name.into();
        let new: RichMenu = self.call(self.post("richmenu").json(&menu)).await?;
        let made_default = self.make_default(&new, picture).await;
        if let Some(unused) = if made_default.is_ok() { outdated } else { Some(new) } {
            self.call::<IgnoredAny>(self.delete(&format!("richmenu/{}", unused.rich_menu_id)))
                .await?;
        }
        made_default
    }

    async fn make_default(&self, menu: &RichMenu, picture: Vec<u8>) -> Result<(), Failure> {
        let upload = self.upload(&format!("richmenu/{}/content", menu.rich_menu_id));
        self.call::<IgnoredAny>(upload.header(CONTENT_TYPE, Attachment::PNG).body(picture)).await?;
        let set = self.post(&format!("user/all/richmenu/{}", menu.rich_menu_id)).body("");
        self.call::<IgnoredAny>(set).await.map(drop)
    }
}

fn definition(buttons: &[Button; 6], language: Language) -> Value {
    let area = |(button, [x, y, width, height]): (&Button, [u32; 4])| {
        json!({
            "bounds": {"x": x, "y": y, "width": width, "height": height},
            "action": {
                "type": "postback",
                "label": button.label,
                "data": button.tap.to_string(),
                "displayText": button.label,
            },
        })
    };
    json!({
        "size": {"width": MENU_SIZE.0, "height": MENU_SIZE.1},
        // Open, it would cover half of every board.
        "selected": false,
        "chatBarText": Verb::MENU.label(language),
        "areas": buttons.iter().zip(render::menu_areas()).map(area).collect::<Vec<_>>(),
    })
}
