//! Rich menus: a menu needs its picture before it can be the default.

use serde_json::{Value, json};

#[derive(Default)]
pub struct RichMenus {
    /// Each menu that has been made, by its id, with its picture. A deleted one is `Null`.
    pub all: Vec<(Value, Vec<u8>)>,
    pub default: Option<usize>,
    /// The operator has set one in the Official Account Manager.
    pub is_managed: bool,
}

impl RichMenus {
    /// The error is what real LINE would have refused.
    pub fn route(&mut self, method: &str, path: &str, body: &[u8]) -> Result<(u16, Value), String> {
        let parts: Vec<_> = path.split('/').skip(3).collect();
        let id = |id: &str| id.trim_start_matches("richmenu-").parse::<usize>().unwrap();
        let named = |id: usize| json!({"richMenuId": format!("richmenu-{id}")});
        Ok(match (method, &parts[..]) {
            ("GET", ["user", ..]) if self.is_managed && self.default.is_none() => {
                (403, json!({"message": "the richmenu is owned by another channel"}))
            }
            ("GET", ["user", ..]) => self
                .default
                .map_or((404, json!({"message": "no default richmenu"})), |id| (200, named(id))),
            ("GET", ["richmenu", menu]) => {
                (200, json!({"richMenuId": menu, "name": self.all[id(menu)].0["name"]}))
            }
            ("POST", ["richmenu"]) => {
                let menu: Value = serde_json::from_slice(body).unwrap();
                let [width, height] =
                    ["width", "height"].map(|side| menu["size"][side].as_f64().unwrap());
                let bar = menu["chatBarText"].as_str().unwrap().chars().count();
                if !(800.0..=2500.0).contains(&width) || width / height < 1.45 || bar > 14 {
                    return Err(format!("a bad rich menu: {menu}"));
                }
                self.all.push((menu, Vec::new()));
                (200, named(self.all.len() - 1))
            }
            ("POST", ["richmenu", menu, "content"]) => {
                let (menu, picture) = &mut self.all[id(menu)];
                let drawn = image::load_from_memory(body).map_err(|why| why.to_string())?;
                if menu["size"] != json!({"width": drawn.width(), "height": drawn.height()})
                    || body.len() > 1 << 20
                {
                    return Err("a picture that does not fit its rich menu".to_owned());
                }
                *picture = body.to_vec();
                (200, json!({}))
            }
            ("POST", ["user", "all", "richmenu", menu]) if !self.all[id(menu)].1.is_empty() => {
                self.default = Some(id(menu));
                (200, json!({}))
            }
            ("DELETE", ["richmenu", menu]) => {
                self.all[id(menu)].0 = Value::Null;
                (200, json!({}))
            }
            _ => return Err(format!("{method} {path}")),
        })
    }
}
